#pragma once

#include "core/puzzles/queens/count_openings.h"

#include <algorithm>
#include <mutex>

namespace lab {

struct QueensTally {
    std::uint64_t solutions = 0;
    /// Each solution, once for every turn of the board, other than none, that leaves it as it is.
    std::uint64_t unchangedByTurns = 0;
};

/// All that the threads of a count share, the budget included, behind one lock.
class QueensLedger {
public:
    QueensLedger(const QueensOpenings &openings, Budget &budget) : openings_(openings), budget_(budget) {}

    /// Null once all are taken.
    const QueensOpening *takeOpening()
    {
        const std::scoped_lock lock(mutex_);
        return taken_ < openings_.size() && !budget_.stopped() ? &openings_[taken_++] : nullptr;
    }

    /// Few enough that a stop is prompt; 0 once the count must stop.
    std::uint64_t takeVisits()
    {
        const std::scoped_lock lock(mutex_);
        return budget_.takeVisits(250'000);
    }

    void book(const QueensOpening &opening, const QueensTally &found, std::uint64_t unusedVisits)
    {
        const std::scoped_lock lock(mutex_);
        total_.solutions += found.solutions * toSize(opening.weight());
        total_.unchangedByTurns += found.unchangedByTurns * toSize(opening.weight());
        budget_.returnVisits(unusedVisits);
        ++booked_;
        if (!budget_.stopped())
            budget_.setFraction(static_cast<double>(booked_) / static_cast<double>(openings_.size()));
    }

    /// For when the threads have ended.
    const QueensTally &total() const { return total_; }

private:
    std::mutex mutex_;
    const QueensOpenings &openings_;
    Budget &budget_;
    std::size_t taken_ = 0;
    std::size_t booked_ = 0;
    QueensTally total_;
};

/// The visits that one thread has drawn from the ledger, so that it seldom needs the lock.
class QueensVisits {
public:
    explicit QueensVisits(QueensLedger &ledger) : ledger_(ledger) {}

    /// Grants up to `wanted` visits; 0 once the count must stop.
    std::size_t take(std::size_t wanted)
    {
        if (left_ == 0)
            left_ = static_cast<std::size_t>(ledger_.takeVisits());
        const std::size_t granted = std::min(wanted, left_);
        left_ -= granted;
        return granted;
    }

    std::size_t unused() const { return left_; }

private:
    QueensLedger &ledger_;
    std::size_t left_ = 0;
};

} // namespace lab

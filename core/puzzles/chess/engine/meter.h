#pragma once

#include "core/puzzles/chess/engine/engine.h"

namespace lab::chess::fast {

/// Counts the nodes of one search, and holds it to its limits of nodes and time and to its budget.
class Meter {
public:
    Meter(const ThinkLimits &limits, Budget &budget);

    /// Asked before each node. Once it has said no, it never says yes again.
    bool takeNode()
    {
        constexpr std::uint64_t nodesBetweenLooks = 512;
        stopped_ = stopped_ || nodes_ >= mostNodes_ ||
                   (nodes_ % nodesBetweenLooks == nodesBetweenLooks - 1 && seconds() >= mostSeconds_) ||
                   !budget_.takeVisit();
        nodes_ += stopped_ ? 0 : 1;
        return !stopped_;
    }

    /// On a clock, a best move that has stood for several depths gets less time than one in doubt.
    bool hasTimeForAnotherDepth(int depthsWithSameMove) const;

    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return nodes_; }
    double seconds() const { return budget_.seconds() - started_; }

private:
    Budget &budget_;
    double started_;
    std::uint64_t mostNodes_;
    double mostSeconds_ = std::numeric_limits<double>::infinity();
    double usualSeconds_ = std::numeric_limits<double>::infinity();
    std::uint64_t nodes_ = 0;
    bool stopped_ = false;
};

} // namespace lab::chess::fast

#pragma once

#include "core/base/prefetch.h"
#include "core/puzzles/chess/rules/position.h"
#include "core/timeline/budget.h"

#include <vector>

namespace lab::chess::fast {

/// How the true value relates to a score. Exact is both bounds at once.
enum class Bound : std::uint8_t { None, AtMost, AtLeast, Exact };

/// What a search found out about a position.
struct Finding {
    Move move = Move::null();
    int score = 0;
    int evaluation = 0;
    int depth = 0;
    Bound bound = Bound::None;

    bool provesAtLeast(int value) const { return bound >= Bound::AtLeast && score >= value; }
    bool provesAtMost(int value) const
    {
        return (bound == Bound::AtMost || bound == Bound::Exact) && score <= value;
    }
    bool settles(int alpha, int beta) const
    {
        return bound == Bound::Exact || provesAtLeast(beta) || provesAtMost(alpha);
    }
    /// The guess, or the score where that is known to be nearer the truth.
    int improve(int guess) const { return settles(guess, guess) ? score : guess; }
};

class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t megabytes);

    /// Lets the findings of earlier searches be replaced first.
    void beginSearch() { ++age_; }

    /// Has the bound None if the position is unknown. Mates are counted from the root, `ply` plies up.
    Finding find(Key key, int ply) const;
    void store(Key key, int ply, const Finding &finding);

    void prefetch(Key key) const { lab::prefetch(&buckets_[bucketOf(key)]); }

private:
    struct Entry {
        std::uint32_t check;
        Move move;
        std::int16_t score;
        std::int16_t evaluation;
        std::uint8_t depth;
        Bound bound : 2;
        std::uint8_t age : 6;
    };
    /// One cache line.
    struct alignas(64) Bucket {
        std::array<Entry, 5> entries;
    };

    /// The high half of a key picks the bucket, and the low half is the check.
    std::size_t bucketOf(Key key) const { return ((key >> 32U) * buckets_.size()) >> 32U; }

    /// For its huge pages, which spare most misses of the address cache.
    LimitedMemory memory_{std::numeric_limits<std::size_t>::max()};
    std::pmr::vector<Bucket> buckets_;
    unsigned age_ = 0;
};

} // namespace lab::chess::fast

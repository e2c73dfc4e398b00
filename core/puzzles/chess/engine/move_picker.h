#pragma once

#include "core/puzzles/chess/engine/check_sieve.h"
#include "core/puzzles/chess/engine/history.h"
#include "core/puzzles/chess/rules/moves.h"

namespace lab::chess::fast {

struct MoveHints {
    /// The best move of an earlier search of the position.
    Move remembered = Move::null();
    /// The quiet move that last caused a cut-off at this ply.
    Move killer = Move::null();
    RecentMoves recent{noArrival, noArrival};
};

/// Hands out moves, likeliest first: the remembered move, captures that lose nothing, the killer, quiet
/// moves by their history, losing captures. Most nodes need only the first few, so it never sorts.
class MovePicker {
public:
    /// Reorders `moves` as it goes.
    MovePicker(const Position &position, MoveList &moves, const MoveHistory &history, const MoveHints &hints)
        : position_(position), moves_(moves), history_(history), hints_(hints), end_(moves.size())
    {
    }

    /// The null move when none is left.
    Move next();

    /// Keeps those that may give check.
    void dropQuietMoves(const CheckSieve &sieve);

    /// Whether the last move handed out is a capture that loses material.
    bool lastLosesMaterial() const;

private:
    void rankMoves();
    Move takeAt(std::size_t index);

    const Position &position_;
    MoveList &moves_;
    const MoveHistory &history_;
    MoveHints hints_;
    std::array<int, MoveList::capacity> ranks_;
    std::size_t taken_ = 0;
    std::size_t end_;
    int lastRank_ = 0;
    bool ranked_ = false;
    bool quietDropped_ = false;
};

} // namespace lab::chess::fast

#pragma once

#include "core/puzzles/chess/engine/draw_watch.h"
#include "core/puzzles/chess/engine/meter.h"

namespace lab::chess::fast {

/// Looks for mate in 1, then in 2, and so on, leaving out no move. The selective search can overlook
/// a quiet key move or settle for a slower mate; this cannot, and it is quick because it evaluates nothing.
class MateProver {
public:
    MateProver(const GameLine &game, const MoveList &rootMoves, Meter &meter)
        : root_(game.position()), rootMoves_(rootMoves), meter_(meter), draws_(game)
    {
    }

    /// Looks for a mate in `ruledOut() + 1` moves. Gives it with the longest defence, or else nothing.
    std::vector<Move> tryNextLength();

    /// There is no mate in this many moves or fewer.
    int ruledOut() const { return ruledOut_; }
    /// The nodes that the last try took.
    std::uint64_t lastCost() const { return lastCost_; }

private:
    Move matingMove(const Position &position, int ply, int moves);
    Move escape(const Position &position, const MoveList &defences, int ply, int moves);
    bool isLost(const Position &position, int ply, int moves);
    std::vector<Move> lineFrom(Move first, int moves);

    Position root_;
    MoveList rootMoves_;
    Meter &meter_;
    DrawWatch draws_;
    /// By ply, the move that last mated or escaped. It often does so again.
    std::array<Move, maxPly> killers_{};
    int ruledOut_ = 0;
    std::uint64_t lastCost_ = 0;
};

} // namespace lab::chess::fast

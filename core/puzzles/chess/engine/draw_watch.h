#pragma once

#include "core/puzzles/chess/engine/score.h"
#include "core/puzzles/chess/rules/game_line.h"
#include "core/puzzles/chess/rules/moves.h"

namespace lab::chess::fast {

/// Knows the positions of the game and of the line being searched, and so which ones are drawn.
class DrawWatch {
public:
    explicit DrawWatch(const GameLine &game) : root_(static_cast<int>(game.moves().size()))
    {
        for (const Position &position : game.positions())
            keys_.push_back(position.key());
        keys_.resize(keys_.size() + maxPly);
    }

    /// Notes the position as that of the line at `ply`, from 1, and tells whether it is a draw.
    bool entersDraw(const Position &position, int ply)
    {
        const int here = root_ + ply;
        keys_[static_cast<std::size_t>(here)] = position.key();
        if (position.halfmoveClock() >= fiftyMovesInPlies)
            return !position.inCheck() || !legalMoves(position).empty();
        // What can be repeated once in the search can be repeated twice, but the game's own
        // positions may have been left by choice, so they need the full three.
        int earlier = 0;
        for (int back = here - 4; back >= std::max(0, here - position.halfmoveClock()); back -= 2)
            if (keys_[static_cast<std::size_t>(back)] == position.key() && (back > root_ || ++earlier == 2))
                return true;
        return position.pieces(PieceKind::Pawn) == 0 && position.hasInsufficientMaterial();
    }

private:
    std::vector<Key> keys_;
    int root_;
};

} // namespace lab::chess::fast

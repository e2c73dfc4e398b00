#pragma once

#include "core/puzzles/chess/rules/position.h"

namespace lab::chess::fast {

/// Rules out most moves that give no check without playing them.
class CheckSieve {
public:
    explicit CheckSieve(const Position &position) : position_(position)
    {
        const Colour them = opponentOf(position.sideToMove());
        const Square king = position.kingOf(them);
        for (const PieceKind kind : pieceKinds)
            checkingSquares_[indexOf(kind)] = attacksOf({them, kind}, king, position.occupied());
        const Bitboard inLine = (reachFrom(king).bishop & position.diagonalSliders()) |
                                (reachFrom(king).rook & position.straightSliders());
        for (const Square slider : SquaresOf(inLine & ~position.pieces(them)))
            screens_ |= between(king, slider);
    }

    bool mayCheck(Move move) const
    {
        return contains(checkingSquares_[indexOf(position_.kindAt(move.from()))], move.to()) ||
               contains(screens_, move.from()) || move.kind() != Move::Kind::Plain;
    }

private:
    const Position &position_;
    std::array<Bitboard, 6> checkingSquares_{};
    Bitboard screens_ = 0;
};

} // namespace lab::chess::fast

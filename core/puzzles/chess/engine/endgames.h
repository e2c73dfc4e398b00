#pragma once

#include "core/puzzles/chess/engine/geometry.h"
#include "core/puzzles/chess/rules/position.h"

namespace lab::chess::fast {

constexpr int fullPhase = 24;
constexpr int fullChances = 16;

/// The share of the middlegame weights, from 0 with pawns alone to `fullPhase` with all pieces.
inline int phaseOf(const Position &position)
{
    using enum PieceKind;
    return std::min(fullPhase, countOf(position.pieces(Knight) | position.pieces(Bishop)) +
                                   (2 * countOf(position.pieces(Rook))) +
                                   (4 * countOf(position.pieces(Queen))));
}

/// In pawns, the pawns themselves left out.
inline int forceOf(const Position &position, Colour colour)
{
    using enum PieceKind;
    return (3 * countOf(position.pieces(colour, Knight) | position.pieces(colour, Bishop))) +
           (5 * countOf(position.pieces(colour, Rook))) + (9 * countOf(position.pieces(colour, Queen)));
}

/// Pawns on one edge file cannot dislodge a king from their corner without a bishop of its colour.
inline bool holdsTheCorner(const Position &position, Colour leader)
{
    const Bitboard pawns = position.pieces(leader, PieceKind::Pawn);
    const Bitboard others = position.pieces(leader) ^ pawns ^ position.pieces(leader, PieceKind::King);
    return std::ranges::any_of(std::array{0, 7}, [&](int file) {
        const Square corner = seenBy(leader, squareAt(file, 7));
        const Bitboard otherShade = contains(darkSquares, corner) ? ~darkSquares : darkSquares;
        return (pawns & ~fileBits(file)) == 0 &&
               (others & ~(position.pieces(PieceKind::Bishop) & otherShade)) == 0 &&
               kingSteps(position.kingOf(opponentOf(leader)), corner) <= 1;
    });
}

/// Rewards driving a bare king to a corner, where a lone bishop must be able to reach it.
inline int matingDrive(const Position &position, Colour leader)
{
    const Square prey = position.kingOf(opponentOf(leader));
    const int closeness = 12 * (7 - kingSteps(position.kingOf(leader), prey));
    const Bitboard bishops = position.pieces(PieceKind::Bishop);
    if (countOf(bishops) == 1 && position.straightSliders() == 0) {
        const int file = (bishops & darkSquares) != 0 ? fileOf(prey) : 7 - fileOf(prey);
        return closeness + (40 * std::abs(7 - file - rankOf(prey)));
    }
    return closeness + (10 * (std::abs((2 * fileOf(prey)) - 7) + std::abs((2 * rankOf(prey)) - 7)));
}

/// How much of the leader's advantage is likely to count, out of `fullChances`.
inline int winningChances(const Position &position, Colour leader)
{
    using enum PieceKind;
    const int force = forceOf(position, leader);
    const int enemyForce = forceOf(position, opponentOf(leader));
    const int pawns = countOf(position.pieces(leader, Pawn));
    if (pawns == 0) {
        if (force <= 3 || (force == 6 && countOf(position.pieces(leader, Knight)) == 2))
            return 1;
        return force - enemyForce <= 3 ? 3 : fullChances;
    }
    if (force <= 3 && holdsTheCorner(position, leader))
        return 1;
    const Bitboard bishops = position.pieces(Bishop);
    if (force == 3 && enemyForce == 3 && countOf(bishops & darkSquares) == 1 && countOf(bishops) == 2)
        return std::min(5 + pawns, fullChances);
    return force - enemyForce >= 3 || force == 0 ? fullChances : std::min(10 + (2 * pawns), fullChances);
}

} // namespace lab::chess::fast

#pragma once

#include "core/puzzles/chess/engine/network.h"

#include <cstdlib>

/// What the network cannot know from values alone: how to mate a bare king, and which leads cannot win.
namespace lab::chess::fast {

constexpr int fullChances = 16;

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
    if (position.pieces(leader, Pawn) == 0) {
        if (force <= 3 || (force == 6 && countOf(position.pieces(leader, Knight)) == 2))
            return 1;
        return force - forceOf(position, opponentOf(leader)) <= 3 ? 6 : fullChances;
    }
    return force <= 3 && holdsTheCorner(position, leader) ? 1 : fullChances;
}

/// Corrects the lead of the side to move.
inline int withEndgameKnowledge(const Position &position, int lead)
{
    // More than the network gives for any lead that could become this one, so that it takes the last pawn.
    constexpr int certainWin = 1200;
    const int sign = lead > 0 ? 1 : -1;
    const Colour leader = lead > 0 ? position.sideToMove() : opponentOf(position.sideToMove());
    const int chances = winningChances(position, leader);
    if (chances == fullChances && !hasSeveral(position.pieces(opponentOf(leader))) &&
        forceOf(position, leader) >= 5)
        return materialLead(position) + (sign * (certainWin + matingDrive(position, leader)));
    return lead * chances / fullChances;
}

} // namespace lab::chess::fast

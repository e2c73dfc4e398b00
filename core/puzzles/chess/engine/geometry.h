#pragma once

#include "core/puzzles/chess/rules/bitboard.h"

#include <algorithm>
#include <cstdlib>

namespace lab::chess::fast {

/// The moves that a king needs on an empty board.
inline int kingSteps(Square from, Square to)
{
    return std::max(std::abs(fileOf(from) - fileOf(to)), std::abs(rankOf(from) - rankOf(to)));
}

/// The squares and all those before them, as `colour` faces.
constexpr Bitboard filledForward(Colour colour, Bitboard squares)
{
    for (const unsigned shift : {8U, 16U, 32U})
        squares |= colour == Colour::White ? squares << shift : squares >> shift;
    return squares;
}

} // namespace lab::chess::fast

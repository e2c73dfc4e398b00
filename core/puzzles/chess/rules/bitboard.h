#pragma once

#include "core/puzzles/chess/rules/types.h"

#include <bit>

namespace lab::chess {

/// A set of squares: bit n is square n.
using Bitboard = std::uint64_t;

constexpr Bitboard allSquares = ~Bitboard{0};
constexpr Bitboard darkSquares = 0xAA55AA55AA55AA55;

constexpr Bitboard bitOf(Square square)
{
    return Bitboard{1} << indexOf(square);
}

constexpr Bitboard fileBits(int file)
{
    return Bitboard{0x0101010101010101} << file;
}

constexpr Bitboard rankBits(int rank)
{
    return Bitboard{0xFF} << (8 * rank);
}

/// The rank as `colour` counts it, from its own side.
constexpr Bitboard rankBits(Colour colour, int rank)
{
    return rankBits(colour == Colour::White ? rank : 7 - rank);
}

constexpr bool contains(Bitboard squares, Square square)
{
    return (squares & bitOf(square)) != 0;
}

constexpr int countOf(Bitboard squares)
{
    return std::popcount(squares);
}

constexpr bool hasSeveral(Bitboard squares)
{
    return (squares & (squares - 1)) != 0;
}

/// The set must not be empty.
constexpr Square firstOf(Bitboard squares)
{
    return static_cast<Square>(std::countr_zero(squares) & 63);
}

/// Every square one rank further from `colour`'s side.
constexpr Bitboard advanced(Colour colour, Bitboard squares)
{
    return colour == Colour::White ? squares << 8U : squares >> 8U;
}

constexpr Bitboard towardsFileA(Bitboard squares)
{
    return (squares & ~fileBits(0)) >> 1U;
}

constexpr Bitboard towardsFileH(Bitboard squares)
{
    return (squares & ~fileBits(7)) << 1U;
}

constexpr Bitboard beside(Bitboard squares)
{
    return towardsFileA(squares) | towardsFileH(squares);
}

/// Walks a set from a1 to h8: `for (const Square square : SquaresOf(pawns))`.
class SquaresOf {
public:
    constexpr explicit SquaresOf(Bitboard squares) : left_(squares) {}

    constexpr SquaresOf begin() const { return *this; }
    static constexpr SquaresOf end() { return SquaresOf(0); }
    constexpr Square operator*() const { return static_cast<Square>(std::countr_zero(left_)); }
    constexpr void operator++() { left_ &= left_ - 1; }
    bool operator==(const SquaresOf &) const = default;

private:
    Bitboard left_;
};

} // namespace lab::chess

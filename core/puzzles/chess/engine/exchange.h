#pragma once

#include "core/puzzles/chess/rules/position.h"

namespace lab::chess::fast {

/// Round values, good enough to judge an exchange. A king is never taken.
constexpr int exchangeValue(PieceKind kind)
{
    constexpr std::array values{100, 325, 325, 500, 975, 0};
    return values[indexOf(kind)];
}

/// What the move captures and what it gains by promotion, before any reply.
inline int immediateGain(const Position &position, Move move)
{
    return (position.isCapture(move) ? exchangeValue(position.kindAt(move.to())) : 0) +
           (move.isPromotion() ? exchangeValue(move.promotion()) - exchangeValue(PieceKind::Pawn) : 0);
}

/// Static exchange evaluation: whether the mover gains at least `least` when both sides go on capturing
/// on the move's target, cheapest piece first, for as long as it pays. Pins are ignored.
bool exchangeGains(const Position &position, Move move, int least);

} // namespace lab::chess::fast

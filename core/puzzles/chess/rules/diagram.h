#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/rules/position.h"

namespace lab::chess {

/// The position, or what is impossible about it.
Result<Position> positionOf(const Diagram &diagram);

/// The rights whose king and rook stand on their first squares.
CastlingRights possibleCastling(const PieceArray &pieces);

/// The squares that a pawn of the waiting side could just have passed over.
Bitboard possibleEnPassant(const PieceArray &pieces, Colour sideToMove);

} // namespace lab::chess

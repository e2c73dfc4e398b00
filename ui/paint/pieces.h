#pragma once

#include <QPainter>

#include <cstdint>

namespace lab {

enum class Piece : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King, Flag };

enum class PieceColour : std::uint8_t { White, Black };

/// Our own vector drawings, crisp at any size.
void drawPiece(QPainter &painter, const QRectF &box, Piece piece, const QColor &fill);

/// A piece of the chess set, which stands out on a square of any shade. `box` may be the whole square.
void drawChessPiece(QPainter &painter, const QRectF &box, Piece piece, PieceColour colour);

} // namespace lab

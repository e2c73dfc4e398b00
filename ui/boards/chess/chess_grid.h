#pragma once

#include "core/puzzles/chess/rules/types.h"
#include "ui/paint/spots.h"
#include "ui/paint/viewport.h"

#include <QPainter>

namespace lab {

/// A chessboard in a viewport, with one colour's first rank at the bottom.
class ChessGrid {
public:
    ChessGrid(const Viewport &view, chess::Colour bottom) : view_(view), bottom_(bottom) {}

    /// The board with room for its coordinates.
    static Viewport fit(const QRectF &area) { return Viewport::fitting({-0.42, -0.12, 8.54, 8.52}, area); }

    qreal side() const { return view_.scale; }
    QRectF rectOf(chess::Square square) const;
    QPointF centreOf(chess::Square square) const { return rectOf(square).center(); }
    std::optional<chess::Square> squareAt(QPointF point) const;
    Spots spots(const chess::PieceArray &pieces) const;

    /// The squares and their coordinates.
    void paintSquares(QPainter &painter) const;
    void paintPieces(QPainter &painter, const chess::PieceArray &pieces) const;

private:
    Viewport view_;
    chess::Colour bottom_;
};

void drawChessPiece(QPainter &painter, const QRectF &box, chess::Piece piece);
QIcon chessPieceIcon(chess::Piece piece);

} // namespace lab

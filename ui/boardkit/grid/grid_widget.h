#pragma once

#include "ui/boardkit/board_widget.h"
#include "ui/boardkit/grid/grid_painter.h"

namespace lab {

/// A board of squares. It turns the mouse and the key cursor into clicks on squares and drags over them.
/// With mouse tracking on, it also frames and describes the square under the pointer.
class GridWidget : public BoardWidget {
    Q_OBJECT

public:
    GridWidget(Workbench &bench, const GridPainter &painter);

    SquareGrid grid() const { return gridPainter_.gridOf(bench().setup(), viewport()); }
    std::optional<Target> targetAt(QPointF point) const override;
    std::optional<QRectF> boxOf(Place place) const override;

protected:
    /// What the left button does while it is down.
    struct Drag {
        /// Gets the square that was pressed, and then those that each motion enters, with none left out
        /// however quick it is. A stroke paints them all, and a piece goes to the last.
        std::function<void(std::span<const Square>)> cross;
        std::function<void()> drop;
    };

    /// Its name and state, in words.
    virtual QString describe(Square square) const = 0;
    /// Empty to let the press pan the board, or end as a click.
    virtual std::optional<Drag> grab(Square /*square*/, QPointF /*point*/) { return std::nullopt; }
    virtual void click(Square /*square*/, Qt::MouseButton /*button*/) {}
    /// Whether a press there would pick up a piece, for the pointer's shape.
    virtual bool hasPieceAt(QPointF /*point*/) const { return false; }

    /// Of pieces on these squares, the one under a point. They may be drawn larger than their squares.
    std::optional<Square> pieceAt(QPointF point, std::span<const Square> pieces) const;

    Spots spots() override;
    qreal largestScale() const override { return 120; }
    void paintOverlay(QPainter &painter, const Viewport &view) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void hover(std::optional<Square> square);

    const GridPainter &gridPainter_;
    std::optional<Drag> drag_;
    /// Where the drag has come to, which may be off the board.
    Square draggedTo_;
    std::optional<Square> hovered_;
};

} // namespace lab

#pragma once

#include "ui/boardkit/grid/square_grid.h"
#include "ui/paint/board_painter.h"

namespace lab {

/// The painter of a board of squares, whose places are numbered as BoardSize numbers them.
class GridPainter : public BoardPainter {
public:
    explicit GridPainter(Axes axes = Axes::Chessboard) : axes_(axes) {}

    SquareGrid gridOf(const Setup &setup, const Viewport &view) const { return {sizeOf(setup), view, axes_}; }

    Viewport fit(const Scene &scene, const QRectF &area, const QFont &font) const override
    {
        return SquareGrid::fit(sizeOf(*scene.setup), area, font, axes_, marginsOf(scene));
    }

    std::optional<QPointF> centreOf(const Scene &scene, Place place, const Viewport &view) const override
    {
        return gridOf(*scene.setup, view).centreOf(place);
    }

protected:
    virtual BoardSize sizeOf(const Setup &setup) const = 0;
    /// Room for what is painted beside the board, in squares.
    virtual QMarginsF marginsOf(const Scene & /*scene*/) const { return {}; }

private:
    Axes axes_;
};

/// For a BoardKind, from a function that returns a GridPainter.
template <const GridPainter &(*Painter)()>
const BoardPainter &asBoardPainter()
{
    return Painter();
}

} // namespace lab

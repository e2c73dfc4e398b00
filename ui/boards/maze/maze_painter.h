#pragma once

#include "core/puzzles/maze/maze_setup.h"
#include "ui/boardkit/grid/grid_painter.h"
#include "ui/boardkit/grid/search_field.h"

namespace lab {

const GridPainter &mazePainter();
const GridPainter &mazePainterBy(FieldKey key);

namespace maze {

constexpr Square squareOf(Cell cell)
{
    return {cell.x(), cell.y()};
}

constexpr Cell cellOf(Square square)
{
    return {square.file, square.rank};
}

} // namespace maze
} // namespace lab

#pragma once

#include "ui/boardkit/grid/grid_painter.h"

namespace lab {

const GridPainter &knightPainter();

} // namespace lab

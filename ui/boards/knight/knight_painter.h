#pragma once

#include "ui/paint/board_painter.h"

namespace lab {

const BoardPainter &knightPainter();

} // namespace lab

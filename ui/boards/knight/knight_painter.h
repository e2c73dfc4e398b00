#pragma once

#include "ui/boards/board_painter.h"

namespace lab {

const BoardPainter &knightPainter();

} // namespace lab

#pragma once

#include "ui/paint/board_painter.h"

namespace lab {

const BoardPainter &graphPainter();

} // namespace lab

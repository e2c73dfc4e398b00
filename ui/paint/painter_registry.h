#pragma once

#include "ui/paint/board_painter.h"

namespace lab {

struct Puzzle;

/// Defined by the registry of boards, which alone knows them all.
const BoardPainter &painterOf(const Puzzle &puzzle);

} // namespace lab

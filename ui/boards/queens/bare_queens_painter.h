#pragma once

#include "ui/paint/board_painter.h"

namespace lab {

/// The queens without the attacked squares, masks and counts, which someone who predicts is to work out.
const BoardPainter &bareQueensPainter();

} // namespace lab

#pragma once

#include "ui/boardkit/grid/grid_painter.h"

namespace lab {

const GridPainter &queensPainter();
/// The queens without the attacked squares, masks and counts, which someone who predicts is to work out.
const GridPainter &bareQueensPainter();

/// The line from a queen to a square that she attacks, and a cross there. Both grow with `phase`.
void drawAttack(QPainter &painter, const SquareGrid &grid, Square attacker, Square target, qreal phase = 1);

} // namespace lab

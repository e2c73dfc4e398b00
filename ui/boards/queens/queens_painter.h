#pragma once

#include "ui/boardkit/grid/square_grid.h"
#include "ui/paint/board_painter.h"

namespace lab {

const BoardPainter &queensPainter();

/// The line from a queen to a square that she attacks, and a cross there. Both grow with `phase`.
void drawAttack(QPainter &painter, const SquareGrid &grid, Square attacker, Square target, qreal phase = 1);

} // namespace lab

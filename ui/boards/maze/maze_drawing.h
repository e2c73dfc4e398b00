#pragma once

#include "core/puzzles/maze/grid.h"

#include <QPainter>

// The things that stand in a maze, for the board and its legend.
namespace lab::maze {

/// The least side of a cell, in pixels, whose corner has room for a digit.
inline constexpr qreal corneredCostSide = 36;

QColor groundColour(Ground ground);

/// The cost of a muddy cell: in its middle, or in a corner if the search needs the middle.
void drawMudCost(QPainter &painter, const QRectF &cell, Ground ground, bool aside);

void drawStart(QPainter &painter, const QRectF &box);
void drawFlag(QPainter &painter, const QRectF &box);
/// A goal among many, or one to collect. It gives way to a tick once it is collected.
void drawPrize(QPainter &painter, const QRectF &box, const QString &number, bool collected);

} // namespace lab::maze

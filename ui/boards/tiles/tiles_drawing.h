#pragma once

#include "core/puzzles/tiles/board.h"
#include "core/run/run.h"
#include "ui/paint/picture.h"

namespace lab::tiles {

/// The square of a cell, on the largest such board that fits in `area`.
QRectF cellIn(const QRectF &area, Shape shape, Cell cell);
/// The frame around those cells.
QRectF trayIn(const QRectF &area, Shape shape);

/// A tile at home is filled, and any other is outlined, so that no colour is needed to tell them apart.
struct TileLook {
    bool atHome = false;
    /// In place of the usual colours.
    std::optional<QColor> hue;
    bool stressed = false;
};

void drawTray(QPainter &painter, const QRectF &tray, qreal cellSide);
void drawTile(QPainter &painter, const QRectF &cell, const QString &number, const TileLook &look);
void drawBadge(QPainter &painter, const QRectF &box, const QString &text, const QColor &colour);
void drawSmallBoard(QPainter &painter, const QRectF &area, const Board &board, const Board &goal,
                    std::optional<Cell> stressed = {});

/// A small board for each move of the run's solution.
Result<Picture> solutionStrip(const Run &run);

} // namespace lab::tiles

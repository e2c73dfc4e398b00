#pragma once

#include <QLineF>
#include <QPainterPath>

#include <optional>

namespace lab {

/// The shares of a line's length at which it enters and leaves a rectangle. Empty if it misses.
std::optional<std::pair<qreal, qreal>> stretchWithin(const QLineF &line, const QRectF &area);

/// The part of a line that lies in a rectangle. Qt's time for a wide line grows with all of its length.
std::optional<QLineF> partWithin(const QLineF &line, const QRectF &area);
QPainterPath partWithin(const QPainterPath &path, const QRectF &area);

} // namespace lab

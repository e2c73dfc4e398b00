#pragma once

#include "ui/paint/marker.h"
#include "ui/paint/pieces.h"

#include <functional>

namespace lab {

struct LegendEntry {
    QString label;
    std::function<void(QPainter &, const QRectF &)> drawSample;
};

using Legend = std::vector<LegendEntry>;

LegendEntry legendEntry(Marker marker);
LegendEntry crossEntry(const QString &label);
LegendEntry pieceEntry(const QString &label, Piece piece, const QColor &fill);
LegendEntry goalEntry();

/// The markers that an algorithm's run can show on a board.
Legend searchLegend(const Algorithm &algorithm);

/// The height that the legend takes in that width, wrapping as it must.
qreal legendHeight(const Legend &legend, const QFont &font, qreal width);
void drawLegend(QPainter &painter, const Legend &legend, const QRectF &area);

} // namespace lab

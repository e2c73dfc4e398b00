#pragma once

#include <QRectF>

#include <algorithm>

namespace lab {

/// Maps a picture's own coordinates to an area on screen or paper. Painters map points and not the
/// QPainter, so that pens and text keep their size at any zoom.
struct Viewport {
    QRectF area;
    /// The picture's point at the middle of the area.
    QPointF centre;
    qreal scale = 1;

    static Viewport fitting(const QRectF &world, const QRectF &area)
    {
        return {area, world.center(),
                std::max(1e-9, std::min(area.width() / world.width(), area.height() / world.height()))};
    }

    QPointF map(QPointF point) const { return area.center() + ((point - centre) * scale); }
    QRectF map(const QRectF &rect) const { return {map(rect.topLeft()), rect.size() * scale}; }
    QPointF unmap(QPointF point) const { return centre + ((point - area.center()) / scale); }
    QRectF visible() const { return {unmap(area.topLeft()), area.size() / scale}; }
};

} // namespace lab

#include "ui/paint/clipping.h"

#include <algorithm>

namespace lab {

std::optional<std::pair<qreal, qreal>> stretchWithin(const QLineF &line, const QRectF &area)
{
    qreal first = 0;
    qreal last = 1;
    const auto narrow = [&](qreal start, qreal change, qreal low, qreal high) {
        if (change == 0)
            return start >= low && start <= high;
        const auto [in, out] = std::minmax({(low - start) / change, (high - start) / change});
        first = std::max(first, in);
        last = std::min(last, out);
        return first <= last;
    };
    if (narrow(line.x1(), line.dx(), area.left(), area.right()) &&
        narrow(line.y1(), line.dy(), area.top(), area.bottom()))
        return std::pair(first, last);
    return std::nullopt;
}

std::optional<QLineF> partWithin(const QLineF &line, const QRectF &area)
{
    if (const auto stretch = stretchWithin(line, area))
        return QLineF(line.pointAt(stretch->first), line.pointAt(stretch->second));
    return std::nullopt;
}

QPainterPath partWithin(const QPainterPath &path, const QRectF &area)
{
    if (const QRectF bounds = path.controlPointRect();
        area.contains(bounds.topLeft()) && area.contains(bounds.bottomRight()))
        return path;
    QPainterPath part;
    for (const QPolygonF &points : path.toSubpathPolygons()) {
        for (qsizetype point = 1; point < points.size(); ++point) {
            const std::optional<QLineF> piece = partWithin(QLineF(points[point - 1], points[point]), area);
            if (!piece)
                continue;
            if (part.elementCount() == 0 || part.currentPosition() != piece->p1())
                part.moveTo(piece->p1());
            part.lineTo(piece->p2());
        }
    }
    return part;
}

} // namespace lab

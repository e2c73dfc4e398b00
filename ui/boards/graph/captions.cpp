#include "ui/boards/graph/captions.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"

#include <array>
#include <cmath>

namespace lab {
namespace {

/// How bad it is to write on each part of the view, on a coarse grid, so that the price of a box does
/// not grow with the graph.
class Clutter {
public:
    static constexpr int line = 3;
    static constexpr int text = 8;
    static constexpr int outside = 20;

    Clutter(const QRectF &area, qreal cell)
        : origin_(area.topLeft()),
          cell_(cell),
          grid_(0, 0, static_cast<int>(area.width() / cell), static_cast<int>(area.height() / cell)),
          prices_(toSize(std::max(grid_.width(), 0)) * toSize(std::max(grid_.height(), 0)))
    {
    }

    void add(const QRectF &box, int price)
    {
        const QRect cells = cellsOf(box) & grid_;
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x)
                prices_[indexAt(x, y)] = std::max(prices_[indexAt(x, y)], price);
        }
    }

    void addLine(const QLineF &stroke)
    {
        // The far ends of a long edge may be well out of view.
        const int points = std::min(static_cast<int>(stroke.length() / cell_), 2000) + 1;
        for (int point = 0; point <= points; ++point)
            add(squareAround(stroke.pointAt(static_cast<qreal>(point) / points), 1), line);
    }

    int priceOf(const QRectF &box) const
    {
        const QRect cells = cellsOf(box);
        int price = 0;
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x)
                price += grid_.contains(x, y) ? prices_[indexAt(x, y)] : outside;
        }
        return price;
    }

private:
    QRect cellsOf(const QRectF &box) const
    {
        const auto cellAt = [this](QPointF point) {
            const QPointF cells = (point - origin_) / cell_;
            return QPoint(static_cast<int>(std::floor(cells.x())), static_cast<int>(std::floor(cells.y())));
        };
        return {cellAt(box.topLeft()), cellAt(box.bottomRight())};
    }

    std::size_t indexAt(int x, int y) const { return toSize((y * grid_.width()) + x); }

    QPointF origin_;
    qreal cell_;
    QRect grid_;
    std::vector<int> prices_;
};

Clutter clutterOf(const GraphGeometry &geometry, std::optional<Place> goal)
{
    const qreal text = geometry.textSize();
    const qreal radius = geometry.radius();
    Clutter clutter(geometry.area(), text / 3);
    for (const std::size_t edge : geometry.visibleEdges()) {
        const QPainterPath path = geometry.pathOf(edge);
        for (const QPolygonF &points : path.toSubpathPolygons()) {
            for (qsizetype point = 1; point < points.size(); ++point)
                clutter.addLine({points[point - 1], points[point]});
        }
        clutter.add(squareAround(path.pointAtPercent(0.5), text * 0.5).adjusted(-text / 2, 0, text / 2, 0),
                    Clutter::text);
    }
    for (const Place place : geometry.visibleNodes())
        clutter.add(squareAround(geometry.centreOf(place), radius * 0.85), Clutter::text);
    if (goal)
        clutter.add(
            squareAround(geometry.centreOf(*goal) + QPointF(text / 3, -radius - (text * 0.7)), text * 0.7),
            Clutter::text);
    return clutter;
}

/// The box in one direction from a node, just clear of a circle around it.
QRectF boxBeside(QPointF centre, qreal reach, qreal degrees, QSizeF size)
{
    const QPointF way = QLineF::fromPolar(1, degrees).p2();
    const QPointF shift(std::clamp(way.x() * 1.5, -1.0, 1.0) * size.width() / 2,
                        std::clamp(way.y() * 1.5, -1.0, 1.0) * size.height() / 2);
    QRectF box({}, size);
    box.moveCenter(centre + (way * reach) + shift);
    return box;
}

} // namespace

std::vector<QRectF> placeCaptions(const GraphGeometry &geometry, const std::vector<QSizeF> &sizes,
                                  std::optional<Place> goal)
{
    // Of places that are equally clear, the earlier reads better.
    constexpr std::array directions{0, 180, 270, 90, 315, 225, 45, 135, 338, 202, 22, 158, 292, 248, 68, 112};
    const qreal reach = (geometry.radius() * 1.2) + (geometry.textSize() * 0.3);
    Clutter clutter = clutterOf(geometry, goal);
    std::vector<QRectF> boxes(sizes.size());
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        if (sizes[index].isEmpty())
            continue;
        const QPointF centre = geometry.centreOf(geometry.visibleNodes()[index]);
        int lowest = std::numeric_limits<int>::max();
        for (const int degrees : directions) {
            const QRectF box = boxBeside(centre, reach, degrees, sizes[index]);
            if (const int price = lowest > 0 ? clutter.priceOf(box) : 0; price < lowest) {
                lowest = price;
                boxes[index] = box;
            }
        }
        clutter.add(boxes[index], Clutter::text);
    }
    return boxes;
}

} // namespace lab

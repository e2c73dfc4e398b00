#include "ui/boardkit/graph/graph_spots.h"

#include "ui/paint/drawing.h"

namespace lab {
namespace {

/// Of a coarse grid over the view, the point that is farthest from every node.
QPointF roomiestPoint(const GraphGeometry &geometry)
{
    constexpr int divisions = 8;
    const std::vector<Place> &nodes = geometry.visibleNodes();
    const QRectF area = geometry.area();
    QPointF roomiest = area.center();
    qreal most = 0;
    for (int row = 1; row < divisions && !nodes.empty(); ++row) {
        for (int column = 1; column < divisions; ++column) {
            const QPointF point =
                area.topLeft() + (QPointF(area.width() * column, area.height() * row) / divisions);
            qreal room = std::numeric_limits<qreal>::max();
            for (std::size_t index = 0; index < nodes.size(); index += 1 + (nodes.size() / 500))
                room = std::min(room, QLineF(point, geometry.centreOf(nodes[index])).length());
            if (room > most) {
                most = room;
                roomiest = point;
            }
        }
    }
    return roomiest;
}

GraphPart partNumbered(std::size_t spot, const GraphGeometry &geometry, QPointF freePoint)
{
    const Diagram &graph = geometry.diagram();
    if (spot < graph.positions.size())
        return {geometry.centreOf(static_cast<Place>(spot)), static_cast<Place>(spot)};
    const std::size_t edge = spot - graph.positions.size();
    if (edge == graph.edges.size())
        return {freePoint};
    const QPointF middle =
        QLineF(geometry.centreOf(graph.edges[edge].from), geometry.centreOf(graph.edges[edge].to)).center();
    // Among very many edges none bows, and their paths would take long to make.
    return {geometry.isDetailed() && geometry.area().contains(middle)
                ? geometry.pathOf(edge).pointAtPercent(0.5)
                : middle,
            std::nullopt, edge};
}

} // namespace

Spots graphSpots(GraphGeometry geometry, Place first, const GraphKeys &keys)
{
    const auto shared = std::make_shared<const GraphGeometry>(std::move(geometry));
    const auto partOf = [shared, freePoint = roomiestPoint(*shared)](std::size_t spot) {
        return partNumbered(spot, *shared, freePoint);
    };
    return {.count = shared->diagram().positions.size() + shared->diagram().edges.size() + 1,
            .boxOf = [=](std::size_t spot) { return squareAround(partOf(spot).point, shared->radius() + 4); },
            .describe = [=](std::size_t spot) { return keys.describe(partOf(spot)); },
            .first = indexOf(first),
            .press = [=](std::size_t spot, Qt::MouseButton button,
                         Qt::KeyboardModifiers held) { keys.press(partOf(spot), button, held); },
            .push = [=](std::size_t spot, QPoint direction) { keys.push(partOf(spot), direction); }};
}

} // namespace lab

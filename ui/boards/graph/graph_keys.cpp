#include "ui/boards/graph/graph_widget.h"
#include "ui/paint/drawing.h"

// The part of the graph's board that the key cursor works.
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

} // namespace

GraphWidget::Part GraphWidget::partNumbered(std::size_t spot, const GraphGeometry &geometry,
                                            QPointF freePoint) const
{
    const Graph &graph = setup().graph;
    if (spot < graph.nodes.size())
        return {geometry.centreOf(placeAt(spot)), placeAt(spot)};
    const std::size_t edge = spot - graph.nodes.size();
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

QString GraphWidget::describe(const Part &part) const
{
    const Graph &graph = setup().graph;
    if (part.edge) {
        const GraphEdge &edge = graph.edges[*part.edge];
        return fill(tr("the edge from %1 to %2, of cost %3"), graph.node(edge.from).name,
                    graph.node(edge.to).name, shownNumber(edge.cost));
    }
    if (!part.node)
        return tr("room for a new node");
    const Place place = *part.node;
    const std::optional<double> estimate = graph.node(place).estimate;
    return listed({graph.node(place).name, place == setup().origin() ? tr("the start") : QString(),
                   place == setup().goal() ? tr("the goal") : QString(),
                   estimate ? "h = " + shownNumber(*estimate) : QString(), standingOf(place)});
}

void GraphWidget::pressByKey(const Part &part, Qt::MouseButton button, Qt::KeyboardModifiers held)
{
    if (bench().mode().picksWith(held)) {
        if (part.node)
            bench().mode().pick(targetOf(*part.node), held);
    } else if (button == Qt::RightButton || tool_ == Tool::Move) {
        showMenu(part);
    } else if (tool_ == Tool::Draw && part.node) {
        askToConnect(*part.node);
    } else {
        click(part);
    }
}

Spots GraphWidget::spots()
{
    const Graph &graph = setup().graph;
    const auto geometry = std::make_shared<const GraphGeometry>(graphGeometry());
    const auto partOf = [this, geometry, freePoint = roomiestPoint(*geometry)](std::size_t spot) {
        return partNumbered(spot, *geometry, freePoint);
    };
    return {.count = graph.nodes.size() + graph.edges.size() + 1,
            .boxOf =
                [partOf, geometry](std::size_t spot) {
                    return squareAround(partOf(spot).point, geometry->radius() + 4);
                },
            .describe = [this, partOf](std::size_t spot) { return describe(partOf(spot)); },
            .first = indexOf(setup().origin().value_or(Place{})),
            .press = [this, partOf](std::size_t spot, Qt::MouseButton button,
                                    Qt::KeyboardModifiers held) { pressByKey(partOf(spot), button, held); },
            .push =
                [this, partOf](std::size_t spot, QPoint direction) {
                    if (const Part part = partOf(spot); part.node && !bench().mode().veil())
                        moveNode(*part.node, part.point + (QPointF(direction) * emOf(font())));
                }};
}

} // namespace lab

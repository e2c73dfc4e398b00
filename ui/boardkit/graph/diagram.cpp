#include "ui/boardkit/graph/diagram.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <optional>

namespace lab {
namespace {

std::optional<qreal> medianOf(std::vector<qreal> lengths)
{
    if (lengths.empty())
        return std::nullopt;
    const auto middle = lengths.begin() + (std::ssize(lengths) / 2);
    std::ranges::nth_element(lengths, middle);
    return *middle;
}

/// From each node of an even sample to the nearest that stands elsewhere.
std::vector<qreal> gapsBetweenNodes(const std::vector<QPointF> &positions)
{
    std::vector<qreal> gaps;
    for (std::size_t index = 0; index < positions.size(); index += 1 + (positions.size() / 24)) {
        const QPointF here = positions[index];
        qreal least = std::numeric_limits<qreal>::max();
        for (const QPointF other : positions) {
            const QPointF offset = other - here;
            if (const qreal squared = QPointF::dotProduct(offset, offset); squared > 0)
                least = std::min(least, squared);
        }
        gaps.push_back(std::sqrt(least));
    }
    return gaps;
}

} // namespace

qreal Diagram::typicalLength() const
{
    constexpr std::size_t fewNodes = 100;
    // The median of an even sample.
    std::vector<qreal> lengths;
    for (std::size_t index = 0; index < edges.size(); index += 1 + (edges.size() / 200)) {
        const Edge &edge = edges[index];
        if (const qreal length = QLineF(positionOf(edge.from), positionOf(edge.to)).length(); length > 0)
            lengths.push_back(length);
    }
    const qreal length = medianOf(lengths).value_or(spacing);
    // Where edges run across the whole drawing, their length says nothing of the room that a node has.
    if (positions.size() <= fewNodes)
        return length;
    return std::min(length, 2 * medianOf(gapsBetweenNodes(positions)).value_or(length));
}

} // namespace lab

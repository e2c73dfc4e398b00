#pragma once

#include "core/timeline/step.h"

#include <QPointF>

#include <vector>

namespace lab {

/// The shape of a graph: all that a view needs to lay it out. A node's place is its index.
struct Diagram {
    struct Edge {
        Place from{};
        Place to{};
    };

    /// y grows downwards.
    std::vector<QPointF> positions;
    std::vector<Edge> edges;
    bool directed = false;
    /// In letters.
    qsizetype longestName = 0;
    /// How far apart neighbours would stand, for while there are no edges to tell.
    qreal spacing = 100;

    QPointF positionOf(Place place) const { return positions[indexOf(place)]; }
    /// The usual distance between neighbours, or less if nodes stand much closer than that.
    qreal typicalLength() const;
};

} // namespace lab

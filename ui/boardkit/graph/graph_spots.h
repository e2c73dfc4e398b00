#pragma once

#include "ui/boardkit/graph/graph_geometry.h"
#include "ui/paint/spots.h"

namespace lab {

/// What a board makes of the key cursor, as in Spots.
struct GraphKeys {
    std::function<QString(const GraphPart &)> describe;
    std::function<void(const GraphPart &, Qt::MouseButton, Qt::KeyboardModifiers)> press;
    std::function<void(const GraphPart &, QPoint)> push;
};

/// The nodes, the edges, and last a free place for a new node.
Spots graphSpots(GraphGeometry geometry, Place first, const GraphKeys &keys);

} // namespace lab

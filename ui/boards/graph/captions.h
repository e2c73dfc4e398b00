#pragma once

#include "ui/boards/graph/graph_geometry.h"

namespace lab {

/// Finds each visible node a box of its size beside it, as clear as can be of nodes, edges, costs, the
/// goal's flag and the other boxes. An empty size gets an empty box.
std::vector<QRectF> placeCaptions(const GraphGeometry &geometry, const std::vector<QSizeF> &sizes,
                                  std::optional<Place> goal);

} // namespace lab

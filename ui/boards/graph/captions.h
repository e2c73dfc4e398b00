#pragma once

#include "ui/boards/graph/graph_geometry.h"

namespace lab {

/// A box on each visible edge, clear of the nodes and of each other. In a crowded view, one that finds no
/// room is empty: two costs that touch would read as a third.
std::vector<QRectF> placeCosts(const GraphGeometry &geometry, const std::vector<QSizeF> &sizes);

/// Finds each visible node a box of its size beside it, as clear as can be of nodes, edges, costs, the
/// goal's flag and the other boxes. An empty size gets an empty box.
std::vector<QRectF> placeCaptions(const GraphGeometry &geometry, const std::vector<QSizeF> &sizes,
                                  std::optional<Place> goal, const std::vector<QRectF> &costs = {});

} // namespace lab

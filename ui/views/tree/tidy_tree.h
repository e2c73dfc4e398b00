#pragma once

#include "ui/views/tree/tree_layout.h"

namespace lab {

/// Moves the items' boxes into levels, each parent centred over its children and each subtree as close
/// to its left neighbour as their outlines allow. Returns the bounds.
QRectF arrangeTidily(std::vector<TreeItem> &items);

} // namespace lab

#pragma once

#include "ui/paint/viewport.h"
#include "ui/views/tree/tree_layout.h"

namespace lab {

/// Paints the tree with its background, for the screen and for export.
void paintTree(QPainter &painter, const TreeLayout &layout, const Viewport &view);

} // namespace lab

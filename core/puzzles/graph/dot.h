#pragma once

#include "core/puzzles/graph/graph.h"

namespace lab {

inline constexpr int deepestSubgraph = 64;

bool looksLikeDot(const QString &text);

/// An edge's cost is its `weight`, else a numeric `label`; a node may have `h` and `pos`.
/// Nodes and edges keep the order of the text, and an error names its line.
Result<Graph> parseDot(const QString &text);

/// DOT that parseDot reads back as the same graph.
QString dotText(const Graph &graph);

} // namespace lab

#pragma once

#include "core/puzzles/graph/graph.h"

namespace lab {

/// Rows of `from,to[,cost]`, as people save them. An error names its line.
Result<Graph> parseEdgeList(const QString &text);

/// Replaces the graph's estimates with rows of `node,h`. After an error the graph is as it was.
Result<> applyEstimates(Graph &graph, const QString &text);

/// An edge list or DOT, whichever it holds. An error names the file.
Result<Graph> readGraphFile(const QString &path);
Result<> readEstimatesFile(Graph &graph, const QString &path);

} // namespace lab

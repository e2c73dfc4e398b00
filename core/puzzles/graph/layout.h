#pragma once

#include "core/base/stop_flag.h"
#include "core/puzzles/graph/graph.h"

namespace lab {

/// Gives a position to every node, replacing any that it had. Stopped early, it still does, but less well.
void layOut(Graph &graph, const StopFlag &stop = {});

} // namespace lab

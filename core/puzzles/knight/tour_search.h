#pragma once

#include "core/puzzles/knight/tour_assembly.h"

namespace lab {

/// `backtracking` or `warnsdorff`.
Algorithm tourAlgorithm(TourOrder order);

} // namespace lab

#pragma once

#include "core/classroom/heuristic/verdict.h"

namespace lab {

/// Checks every cube against the table of distances, or for the fixed goal a sample of them.
Result<Verdict> checkCubeHeuristic(const Setup &posed, Budget &budget);

} // namespace lab

#pragma once

#include "core/puzzles/knight/knight_problem.h"

namespace lab {

/// Why the colours or the shape of the board rule out the tour; empty if they do not.
QString tourObstacle(const KnightProblem &problem);

} // namespace lab

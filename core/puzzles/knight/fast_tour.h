#pragma once

#include "core/puzzles/knight/knight_problem.h"

namespace lab {

/// Finds an open or closed tour, or proves that there is none.
Answer fastTour(const KnightProblem &problem, Budget &budget);

} // namespace lab

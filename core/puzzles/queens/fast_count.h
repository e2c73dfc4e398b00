#pragma once

#include "core/puzzles/queens/queens_setup.h"

namespace lab {

/// Counts the solutions, and the fundamental ones, with bit masks and symmetry on the set-up's threads.
/// No count depends on the number of threads, not even that of the visits.
Answer fastQueensCount(const QueensSetup &setup, Budget &budget);

} // namespace lab

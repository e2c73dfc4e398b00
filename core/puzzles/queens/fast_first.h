#pragma once

#include "core/puzzles/queens/queens_setup.h"

namespace lab {

/// One solution that keeps the given queens, or the proof that there is none.
Answer fastQueensSolution(const QueensSetup &setup, Budget &budget);

} // namespace lab

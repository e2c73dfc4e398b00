#pragma once

#include "core/puzzles/queens/queens_setup.h"

namespace lab {

/// Why the empty board of this size has no solution; empty if it has one.
QString queensObstacle(int size);

/// Hoffman, Loessi and Moore's explicit solution, for any size without an obstacle.
QueenFiles constructQueens(int size);

} // namespace lab

#pragma once

#include "core/puzzles/maze/grid.h"

namespace lab::maze {

enum class Pattern : std::uint8_t { Maze, Rooms, Scatter, Open };

/// A path always joins its top left corner to its bottom right one.
Grid generate(Pattern pattern, QSize size, std::uint64_t seed);

} // namespace lab::maze

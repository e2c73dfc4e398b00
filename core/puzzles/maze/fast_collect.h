#pragma once

#include "core/puzzles/maze/maze_setup.h"

namespace lab::maze {

/// The cheapest walk through every goal, all of which must be within reach. If a limit ends the proof, the
/// answer is not solved, and holds the best walk so far.
Answer fastCollect(const MazeSetup &setup, Budget &budget);

/// Visits, each of which takes time in the square of the number of goals.
constexpr std::uint64_t usualCollectLimit(std::size_t goals)
{
    return 400'000'000 / (goals * goals);
}

} // namespace lab::maze

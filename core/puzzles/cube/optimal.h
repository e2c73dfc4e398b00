#pragma once

#include "core/puzzles/cube/heuristics.h"
#include "core/timeline/budget.h"

namespace lab {

/// The cubes after each move of a shortest solution. Empty only if the budget ends.
std::optional<std::vector<Place>> shortestSolution(Place cube, CubeVariant rules, Budget &budget);
std::vector<Place> shortestSolution(Place cube, CubeVariant rules);

/// A cube on a shortest solution that a heuristic takes to be further away than it is.
struct Overestimate {
    /// From the start to that cube, which is the last; never empty.
    std::vector<Place> moves;
    Cost estimate = 0;
    std::size_t distance = 0;
};

/// The first that looks no better than a solution of `foundLength` moves, and so was passed over for it.
std::optional<Overestimate> findOverestimate(const std::vector<Place> &shortest, const CubeEstimate &estimate,
                                             std::size_t foundLength);

} // namespace lab

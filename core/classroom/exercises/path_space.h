#pragma once

#include "core/run/job.h"

namespace lab::exercises {

/// The moves of any path puzzle, for work that follows a student and need not be fast.
struct PathSpace {
    using Moves = std::function<std::vector<Successor>(Place)>;

    Place start{};
    std::optional<Place> goal;
    Moves successors;
    Moves predecessors;
    std::function<Cost(Place)> estimate;
};

/// Empty unless the set-up asks for a path or a traversal. The set-up must outlive the space.
std::optional<PathSpace> pathSpaceOf(const Setup &setup);

/// The same job, but wherever the algorithm has a free choice (among equal nodes, or among the successors of
/// one node) it takes the one that comes next in `order`. It must be recorded. Empty unless the algorithm is
/// one of the nine for paths.
std::optional<Job> following(const Job &job, const std::vector<Place> &order);

} // namespace lab::exercises

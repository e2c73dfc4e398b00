#pragma once

#include "core/puzzles/cube/anchored_cubes.h"

// Pattern databases. All are computed on first use and kept in memory; none is stored.
namespace lab {

/// The exact distance of each cube from being solved, however it is then held.
class AnyGoalDistances {
public:
    static const AnyGoalDistances &get(Metric metric);

    int of(Place cube) const { return distances_[cubes_.indexOf(cube)]; }
    /// By the numbering of AnchoredCubes.
    const std::vector<std::uint8_t> &all() const { return distances_; }

private:
    explicit AnyGoalDistances(Metric metric);

    const AnchoredCubes &cubes_;
    std::vector<std::uint8_t> distances_;
};

/// Korf's heuristic: the larger of the exact distances for the arrangement alone and the twists alone.
/// The fixed goal has 24 times the states, and also takes the distance to the goal Any.
class PatternDistances {
public:
    static const PatternDistances &get(CubeRules rules);

    int of(Place cube) const
    {
        const int parts = std::max(arrangements_[arrangementOf(cube)], twists_[twistsOf(cube)]);
        return anyGoal_ == nullptr ? parts : std::max(parts, anyGoal_->of(cube));
    }

    int ofArrangement(Place cube) const { return arrangements_[arrangementOf(cube)]; }
    int ofTwists(Place cube) const { return twists_[twistsOf(cube)]; }

private:
    explicit PatternDistances(CubeRules rules);

    std::vector<std::uint8_t> arrangements_;
    std::vector<std::uint8_t> twists_;
    const AnyGoalDistances *anyGoal_;
};

} // namespace lab

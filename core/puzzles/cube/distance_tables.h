#pragma once

#include "core/puzzles/cube/distance_sweep.h"

// Pattern databases. All are computed on first use and kept in memory; none is stored.
namespace lab {

/// The exact distance of each cube from being solved, however it is then held.
class AnyGoalDistances {
public:
    static const AnyGoalDistances &get(Metric metric);

    int of(Place cube) const { return at(AnchoredCubes::get().indexOf(cube)); }

    /// By the numbering of AnchoredCubes.
    int at(std::uint32_t index) const
    {
        const Digits &digits = distances_[index / DistanceSweep::wordBits];
        unsigned distance = 0;
        for (unsigned digit = 0; digit < digits.size(); ++digit)
            distance |= ((digits[digit] >> (index % DistanceSweep::wordBits)) & 1U) << digit;
        return static_cast<int>(distance);
    }

private:
    /// The distances of the cubes of one word of the sweep: a word for each binary digit.
    using Digits = std::array<std::uint32_t, 4>;

    explicit AnyGoalDistances(Metric metric);

    std::vector<Digits> distances_;
};

/// Korf's heuristic: the larger of the exact distances for the arrangement alone and the twists alone.
/// The fixed goal has 24 times the states, and also takes the distance to the goal Any.
class PatternDistances {
public:
    static const PatternDistances &get(CubeVariant rules);

    int of(Place cube) const
    {
        const int parts = std::max(arrangements_[arrangementOf(cube)], twists_[twistsOf(cube)]);
        return anyGoal_ == nullptr ? parts : std::max(parts, anyGoal_->of(cube));
    }

    int ofArrangement(Place cube) const { return arrangements_[arrangementOf(cube)]; }
    int ofTwists(Place cube) const { return twists_[twistsOf(cube)]; }

private:
    explicit PatternDistances(CubeVariant rules);

    std::vector<std::uint8_t> arrangements_;
    std::vector<std::uint8_t> twists_;
    const AnyGoalDistances *anyGoal_;
};

} // namespace lab

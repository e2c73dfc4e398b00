#pragma once

#include "core/puzzles/maze/maze_setup.h"

#include <bitset>

namespace lab::maze {

/// Goals, by their positions in the set-up's list.
using GoalSet = std::bitset<MazeSetup::mostGoalsToCollect>;

/// A state of the task of collecting every goal.
struct CollectState {
    Place place{};
    GoalSet collected;

    bool operator==(const CollectState &) const = default;

    friend std::size_t hash_value(const CollectState &state)
    {
        return std::hash<GoalSet>()(state.collected) + indexOf(state.place);
    }
};

} // namespace lab::maze

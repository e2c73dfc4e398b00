#pragma once

#include "core/classroom/heuristic/verdict.h"
#include "core/model/option.h"
#include "core/run/job.h"

namespace lab {

/// Of a space that is not numbered from the outset. It holds all of the 8-puzzle.
inline constexpr std::size_t mostCheckedStates = 250'000;

/// The option in which the user types a heuristic, if the puzzle has one.
std::optional<Option> formulaOptionOf(const Puzzle &puzzle);
/// The choice among the puzzle's heuristics, if it has several.
std::optional<Option> heuristicOptionOf(const Puzzle &puzzle);

/// Whether the puzzle has an estimate at all, whatever the task.
bool hasHeuristic(const Setup &setup);
/// Fails, saying why, unless the set-up has an estimate, and a goal to measure true distances from.
Result<> requireHeuristic(const Setup &setup);

/// Holds the set-up's chosen heuristic to the true distances, after building what it needs. Progress comes as
/// a fraction, and a stop as an error.
Result<Verdict> checkHeuristic(const Setup &setup, const Supervisor &supervisor = {},
                               std::size_t mostStates = mostCheckedStates);

/// A run of one algorithm under one heuristic.
struct HeuristicTrial {
    Job job;
    Outcome outcome;
    /// Whether it is the heuristic that the set-up has chosen.
    bool chosen = false;
    /// Whether another trial has found a cheaper solution.
    bool beaten = false;
};

/// Runs A* under each of the puzzle's heuristics, or with its only one and without.
std::vector<HeuristicTrial> tryHeuristics(const SetupPtr &setup, const StopFlag &stop = {});

} // namespace lab

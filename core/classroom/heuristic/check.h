#pragma once

#include "core/classroom/heuristic/verdict.h"
#include "core/formats/formula.h"
#include "core/run/job.h"

namespace lab {

class CubeSetup;

/// How a puzzle's heuristic is typed. A graph's is not: its nodes carry their estimates.
struct FormulaGuide {
    std::vector<Formula::Variable> variables;
    QString sample;
    /// The set-up's own, or empty.
    QString current;
};

std::optional<FormulaGuide> formulaGuideOf(const Setup &setup);

/// Fails, saying why, unless the set-up has a goal that a heuristic could lead to.
Result<> requireHeuristic(const Setup &setup);

/// Holds the set-up's chosen heuristic to the true distances. Progress comes as a fraction, and a stop as an
/// error.
Result<Verdict> checkHeuristic(const Setup &setup, const Supervisor &supervisor = {});
Result<Verdict> checkCubeHeuristic(const CubeSetup &setup, Budget &budget);

/// A run of one algorithm under one heuristic.
struct Trial {
    Job job;
    Outcome outcome;
    /// Whether it is the heuristic that the set-up has chosen.
    bool chosen = false;
    /// Whether another trial has found a cheaper solution.
    bool beaten = false;
};

/// Runs A* under each built-in heuristic and the user's own.
std::vector<Trial> tryHeuristics(const SetupPtr &setup, const StopFlag &stop = {});

} // namespace lab

#pragma once

#include "core/model/setup.h"

namespace lab {

/// A way whose cost is less than the estimate falls by along it.
struct Counterexample {
    /// From the state at fault: a cheapest path to the goal, or one move.
    std::vector<Place> way;
    Cost cost = 0;
    Cost firstEstimate = 0;
    Cost lastEstimate = 0;
};

/// Its moves by name, or else its places.
QString wayText(const Setup &setup, const Counterexample &example);

/// How a heuristic stands against the true distances. Each counterexample is one nearest to the goal.
struct Verdict {
    std::uint64_t states = 0;
    /// Set where only a sample was checked: the number of states that there are.
    std::optional<std::uint64_t> sampledFrom;
    std::uint64_t overestimated = 0;
    std::uint64_t exact = 0;
    std::uint64_t moves = 0;
    /// The moves along which the estimate falls by more than their cost.
    std::uint64_t steepMoves = 0;
    Cost goalEstimate = 0;
    std::optional<Counterexample> overestimate;
    std::optional<Counterexample> steepMove;
};

/// A finding in words: "Not admissible.", and the reason with its numbers.
struct Ruling {
    bool holds = false;
    QString headline;
    QString reason;
};

Ruling admissibilityOf(const Setup &setup, const Verdict &verdict);
Ruling consistencyOf(const Setup &setup, const Verdict &verdict);

/// What was checked, in a sentence.
QString scopeOf(const Verdict &verdict);

} // namespace lab

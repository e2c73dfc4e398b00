#pragma once

#include "core/classroom/heuristic/verdict.h"

namespace lab {

/// Takes states and moves one by one, and makes the verdict of them. An `Id` stands for a state.
template <class Id>
class Audit {
public:
    /// The distance is unbounded where no way leads to a goal.
    void addState(Id id, Cost estimate, Cost distance)
    {
        ++verdict_.states;
        verdict_.exact += estimate == distance ? 1U : 0U;
        current_ = {id, estimate, distance};
        if (estimate <= distance)
            return;
        if (++verdict_.overestimated == 1 || distance < overestimated_.distance)
            overestimated_ = current_;
    }

    /// A move from the state added last.
    void addMove(Successor move, Cost estimateAfter)
    {
        ++verdict_.moves;
        if (current_.estimate <= move.cost + estimateAfter)
            return;
        if (++verdict_.steepMoves == 1 || current_.distance < steep_.distance) {
            steep_ = current_;
            steepMove_ = move;
            afterSteepMove_ = estimateAfter;
        }
    }

    /// `wayHome` gives a state with a cheapest way to a goal, if there is one, and the estimate at its end.
    Verdict finish(Cost goalEstimate, const std::function<Counterexample(Id)> &wayHome) const
    {
        Verdict verdict = verdict_;
        verdict.goalEstimate = goalEstimate;
        if (verdict.overestimated > 0) {
            Counterexample &example = verdict.overestimate.emplace(wayHome(overestimated_.id));
            example.cost = overestimated_.distance;
            example.firstEstimate = overestimated_.estimate;
        }
        if (verdict.steepMoves > 0) {
            const Counterexample home = wayHome(steep_.id);
            verdict.steepMove = {home.first,
                                 {home.way.front(), steepMove_.place},
                                 steepMove_.cost,
                                 steep_.estimate,
                                 afterSteepMove_};
        }
        return verdict;
    }

private:
    struct Audited {
        Id id{};
        Cost estimate = 0;
        Cost distance = 0;
    };

    Verdict verdict_;
    Audited current_;
    Audited overestimated_;
    Audited steep_;
    Successor steepMove_;
    Cost afterSteepMove_ = 0;
};

} // namespace lab

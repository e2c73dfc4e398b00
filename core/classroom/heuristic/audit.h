#pragma once

#include "core/classroom/heuristic/verdict.h"

namespace lab {

/// Takes states and moves one by one, and makes the verdict of them.
class Audit {
public:
    /// The distance is unbounded where no way leads to the goal.
    void addState(Place place, Cost estimate, Cost distance)
    {
        ++verdict_.states;
        verdict_.exact += estimate == distance ? 1U : 0U;
        current_ = {place, estimate, distance};
        if (estimate <= distance)
            return;
        ++verdict_.overestimated;
        if (!verdict_.overestimate || distance < verdict_.overestimate->cost)
            verdict_.overestimate = {{place}, distance, estimate};
    }

    /// A move from the state added last.
    void addMove(Successor move, Cost estimateAfter)
    {
        ++verdict_.moves;
        if (current_.estimate <= move.cost + estimateAfter)
            return;
        ++verdict_.steepMoves;
        if (verdict_.steepMove && current_.distance >= steepDistance_)
            return;
        verdict_.steepMove = {{current_.place, move.place}, move.cost, current_.estimate, estimateAfter};
        steepDistance_ = current_.distance;
    }

    /// `wayHome` gives the places after each move of a cheapest path to the goal.
    Verdict finish(Cost goalEstimate, const std::function<std::vector<Place>(Place)> &wayHome) const
    {
        Verdict verdict = verdict_;
        verdict.goalEstimate = goalEstimate;
        if (verdict.overestimate) {
            std::vector<Place> &way = verdict.overestimate->way;
            std::ranges::copy(wayHome(way.front()), std::back_inserter(way));
            verdict.overestimate->lastEstimate = goalEstimate;
        }
        return verdict;
    }

private:
    struct State {
        Place place{};
        Cost estimate = 0;
        Cost distance = 0;
    };

    Verdict verdict_;
    State current_;
    Cost steepDistance_ = 0;
};

} // namespace lab

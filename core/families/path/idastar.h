#pragma once

#include "core/base/text.h"
#include "core/families/path/trail.h"
#include "core/model/pseudocode.h"

namespace lab {

template <Problem P, Recorder R>
Found idastar(const P &problem, Conventions /*conventions*/, R &recorder)
{
    Trail trail(problem, recorder, Trail<P, R>::Marks::WhileOnPath);
    Cost bound = 0;
    Cost nextBound = problem.estimate(problem.start());

    const auto nextWithinBound = [&]() -> std::optional<Node> {
        while (const std::optional<Successor> move = trail.next()) {
            const Cost h = problem.estimate(move->place);
            const Cost f = trail.top().g + move->cost + h;
            if (f <= bound)
                return recorder.add(Event::Add, trail.top(), *move, h);
            recorder.prune(Event::OverBound, trail.top(), move->place, NodeId::None, f);
            nextBound = std::min(nextBound, f);
        }
        return std::nullopt;
    };

    while (nextBound != unbounded) {
        bound = std::exchange(nextBound, unbounded);
        recorder.round(bound);
        for (std::optional node = recorder.root(problem.start(), problem.estimate(problem.start())); node;
             node = nextWithinBound()) {
            if (!recorder.mayVisit())
                return std::nullopt;
            if (node->place == problem.goal())
                return trail.visitGoal(*node);
            trail.expand(*node);
        }
    }
    return std::nullopt;
}

inline Description describeIdastar(Conventions /*conventions*/)
{
    using enum Event;
    return {
        "idastar",
        Text::tr("IDA*"),
        Text::tr(
            "Depth-first search under a rising bound on f = g + h. Finds the cheapest path if h never overestimates."),
        Discipline::Stack,
        true,
        {{0, Text::tr("for bound ← h(start), then the least f cut off:"), {Round}},
         {1, Text::tr("call SEARCH(start); stop if nothing was cut off"), {Root, Exhausted}},
         {0, Text::tr("SEARCH(n):"), {}},
         {1, Text::tr("if n is the goal: return its path"), {Goal, Solved}},
         {1, Text::tr("for each successor s of n:"), {Expand}},
         {2, Text::tr("if s is on the path: skip it"), {OnPath}},
         {2, Text::tr("if g + h > bound: cut s off"), {OverBound}},
         {2, Text::tr("else: call SEARCH(s)"), {Add}},
         {1, Text::tr("backtrack"), {Backtrack}}}};
}

} // namespace lab

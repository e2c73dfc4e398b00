#pragma once

#include "core/base/text.h"
#include "core/families/path/trail.h"
#include "core/model/pseudocode.h"

namespace lab {

template <Problem P, Recorder R>
Found iddfs(const P &problem, Conventions /*conventions*/, R &recorder)
{
    Trail trail(problem, recorder, Trail<P, R>::Marks::WhileOnPath);
    bool cutOff = true;
    for (Cost limit = 0; cutOff; ++limit) {
        cutOff = false;
        recorder.round(limit);
        for (std::optional node = recorder.root(problem.start()); node; node = trail.nextChild()) {
            if (!recorder.mayVisit())
                return std::nullopt;
            if (node->place == problem.goal())
                return trail.visitGoal(*node);
            if (trail.depth() < limit) {
                trail.expand(*node);
            } else {
                cutOff = true;
                recorder.visit(Event::DepthLimit, *node);
                recorder.note(Event::Backtrack, *node);
            }
        }
    }
    return std::nullopt;
}

inline Description describeIddfs(Conventions /*conventions*/)
{
    using enum Event;
    return {"iddfs",
            Text::tr("Iterative deepening"),
            Text::tr("Depth-first search with limits 0, 1, 2, … Finds the fewest moves with little memory."),
            Discipline::Stack,
            false,
            {{0, Text::tr("for limit ← 0, 1, 2, …:"), {Round}},
             {1, Text::tr("call DLS(start); stop if nothing was cut off"), {Root, Exhausted}},
             {0, Text::tr("DLS(n):"), {}},
             {1, Text::tr("if n is the goal: return its path"), {Goal, Solved}},
             {1, Text::tr("if n is at the limit: cut it off"), {DepthLimit}},
             {1, Text::tr("for each successor s of n:"), {Expand}},
             {2, Text::tr("if s is on the path: skip it"), {OnPath}},
             {2, Text::tr("else: call DLS(s)"), {Add}},
             {1, Text::tr("backtrack"), {Backtrack}}}};
}

} // namespace lab

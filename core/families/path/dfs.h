#pragma once

#include "core/base/text.h"
#include "core/families/path/trail.h"
#include "core/model/pseudocode.h"

namespace lab {

template <Problem P, Recorder R>
Found dfs(const P &problem, Conventions /*conventions*/, R &recorder)
{
    Trail trail(problem, recorder, Trail<P, R>::Marks::Forever);
    for (std::optional node = recorder.root(problem.start()); node && recorder.mayVisit();
         node = trail.nextChild()) {
        if (node->place == problem.goal())
            return trail.visitGoal(*node);
        trail.expand(*node);
    }
    return std::nullopt;
}

inline Description describeDfs(Conventions /*conventions*/)
{
    using enum Event;
    return {
        "dfs",
        Text::tr("Depth-first (DFS)"),
        Text::tr(
            "Follows each path as far as it goes before it backtracks. Finds a path, not always the shortest."),
        Discipline::Stack,
        false,
        {{0, Text::tr("call DFS(start)"), {Root, Exhausted}},
         {0, Text::tr("DFS(n):"), {}},
         {1, Text::tr("if n is the goal: return its path"), {Goal, Solved}},
         {1, Text::tr("mark n"), {Expand}},
         {1, Text::tr("for each successor s of n:"), {}},
         {2, Text::tr("if s is marked: skip it"), {Seen}},
         {2, Text::tr("else: call DFS(s)"), {Add}},
         {1, Text::tr("backtrack"), {Backtrack}}}};
}

} // namespace lab

#pragma once

#include "core/base/text.h"
#include "core/families/path/problem.h"
#include "core/model/pseudocode.h"

namespace lab {

/// The pseudocode of an algorithm with a queue, with the goal test standing where the conventions put it.
/// `take` ends with the line that takes a node n; `admit` is the body of the loop over its successors.
inline Pseudocode queuePseudocode(Conventions conventions, Pseudocode take, const Pseudocode &admit)
{
    using enum Event;
    Pseudocode code = std::move(take);
    if (conventions.goalTest == GoalTest::OnVisit)
        code.push_back({1, Text::tr("if n is the goal: return its path"), {Goal, Solved}});
    code.push_back({1, Text::tr("for each successor s of n:"), {}});
    if (conventions.goalTest == GoalTest::OnGenerate)
        code.push_back({2, Text::tr("if s is the goal: return its path"), {AddGoal, Goal, Solved}});
    code.insert(code.end(), admit.begin(), admit.end());
    code.push_back({0, Text::tr("return no solution"), {Exhausted}});
    return code;
}

} // namespace lab

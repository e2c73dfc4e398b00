#pragma once

#include "core/families/path/goal_test_lines.h"
#include "core/families/path/priority_queue.h"
#include "core/families/path/search_tree.h"

namespace lab {

template <Problem P, Recorder R>
Found branchAndBound(const P &problem, Conventions conventions, R &recorder)
{
    SearchTree tree(problem, recorder);
    PriorityQueue live(problem, conventions.ties, recorder);
    Cost bound = unbounded;
    live.push(tree.root(problem.start(), problem.estimate(problem.start())), 0);
    while (!live.empty()) {
        const Node node = live.pop();
        if (tree.discardIfStale(node))
            continue;
        if (!recorder.mayVisit())
            break;
        if (node.place == problem.goal())
            return tree.visitGoal(node);
        for (const Successor next : tree.expand(node)) {
            const bool isGoal = next.place == problem.goal();
            if (isGoal && conventions.goalTest == GoalTest::OnGenerate)
                return tree.addGoal(node, next);
            if (tree.pruneIfNotCheaper(node, next))
                continue;
            // With an estimate above 0, a goal would be killed by its own bound.
            const Cost h = isGoal ? 0 : problem.estimate(next.place);
            const Cost f = node.g + next.cost + h;
            if (f > bound) {
                recorder.prune(Event::OverBound, node, next.place, NodeId::None, f);
                continue;
            }
            const Node child = tree.add(node, next, h);
            live.push(child, f);
            if (isGoal) {
                bound = child.g;
                recorder.note(Event::Bound, child, NodeId::None, bound);
                live.removeAbove(bound,
                                 [&](const Node &dead) { recorder.note(Event::Kill, dead, child.id); });
            }
        }
    }
    return std::nullopt;
}

inline Description describeBranchAndBound(Conventions conventions)
{
    using enum Event;
    Pseudocode admit{{2, Text::tr("if s is no cheaper, or f > bound: skip it"), {NotCheaper, OverBound}},
                     {2, Text::tr("else: make s live"), {Add, AddCheaper, Reopen}}};
    if (conventions.goalTest == GoalTest::OnVisit)
        admit.push_back({2, Text::tr("if s is the goal: bound ← g, kill f > bound"), {Bound, Kill}});
    return {
        "branch-and-bound",
        Text::tr("Branch and bound"),
        Text::tr(
            "Visits the live node with the smallest f = g + h. A goal sets a bound that kills dearer nodes."),
        Discipline::SmallestF,
        true,
        queuePseudocode(conventions,
                        {{0, Text::tr("make the start live; bound ← ∞"), {Root}},
                         {0, Text::tr("while a node is live:"), {}},
                         {1, Text::tr("n ← take the smallest f = g + h"), {Expand}},
                         {1, Text::tr("if n has a cheaper copy: skip it"), {Stale}}},
                        admit)};
}

} // namespace lab

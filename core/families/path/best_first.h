#pragma once

#include "core/families/path/goal_test_lines.h"
#include "core/families/path/priority_queue.h"
#include "core/families/path/search_tree.h"

namespace lab {

/// Uniform-cost search, greedy search and A* differ only in what the queue sorts by. Flattened as bfs is.
template <Discipline order, Problem P, Recorder R>
[[gnu::flatten]] Found bestFirst(const P &problem, Conventions conventions, R &recorder)
{
    const auto estimate = [&](Place place) {
        return order == Discipline::SmallestG ? 0 : problem.estimate(place);
    };
    SearchTree tree(problem, recorder);
    PriorityQueue queue(problem, conventions.ties, recorder);
    queue.push(tree.root(problem.start(), estimate(problem.start())), 0);
    while (!queue.empty()) {
        const Node node = queue.pop();
        if (tree.discardIfStale(node))
            continue;
        if (!recorder.mayVisit())
            break;
        if (node.place == problem.goal())
            return tree.visitGoal(node);
        for (const Successor next : tree.expand(node)) {
            if (conventions.goalTest == GoalTest::OnGenerate && next.place == problem.goal())
                return tree.addGoal(node, next);
            // Greedy search ignores g, so a cheaper way to a place is of no interest to it.
            if (order == Discipline::SmallestH ? tree.pruneIfSeen(node, next)
                                               : tree.pruneIfNotCheaper(node, next))
                continue;
            const Cost h = estimate(next.place);
            const Node child = tree.add(node, next, h);
            queue.push(child, priorityOf(order, child.g, h));
        }
    }
    return std::nullopt;
}

/// The pseudocode that uniform-cost search and A* share, but for the line that takes a node.
inline Pseudocode cheapestPathPseudocode(Conventions conventions, const QString &take)
{
    using enum Event;
    return queuePseudocode(conventions,
                           {{0, Text::tr("put the start in the queue, with g = 0"), {Root}},
                            {0, Text::tr("while the queue is not empty:"), {}},
                            {1, take, {Expand}},
                            {1, Text::tr("if n has a cheaper copy: skip it"), {Stale}}},
                           {{2, Text::tr("if s was reached as cheaply: skip it"), {NotCheaper}},
                            {2, Text::tr("else: add s with g = g(n) + cost"), {Add, AddCheaper, Reopen}}});
}

} // namespace lab

#pragma once

#include "core/families/path/goal_test_lines.h"
#include "core/families/path/search_tree.h"

#include <deque>

namespace lab {

/// Flattened, because in a large unit the compiler stops inlining before it reaches the recorder.
template <Problem P, Recorder R>
[[gnu::flatten]] Found bfs(const P &problem, Conventions conventions, R &recorder)
{
    SearchTree tree(problem, recorder);
    std::pmr::deque<NodeId> queue(recorder.memory());
    queue.push_back(tree.root(problem.start()).id);
    while (!queue.empty() && recorder.mayVisit()) {
        const Node node = tree.node(queue.front());
        queue.pop_front();
        if (node.place == problem.goal())
            return tree.visitGoal(node);
        for (const Successor next : tree.expand(node)) {
            if (conventions.goalTest == GoalTest::OnGenerate && next.place == problem.goal())
                return tree.addGoal(node, next);
            if (!tree.pruneIfSeen(node, next))
                queue.push_back(tree.add(node, next).id);
        }
    }
    return std::nullopt;
}

inline Description describeBfs(Conventions conventions)
{
    using enum Event;
    return {"bfs",
            Text::tr("Breadth-first (BFS)"),
            Text::tr("Visits nodes in the order in which it reached them. Finds the fewest moves."),
            Discipline::Queue,
            false,
            queuePseudocode(conventions,
                            {{0, Text::tr("mark the start and put it in the queue"), {Root}},
                             {0, Text::tr("while the queue is not empty:"), {}},
                             {1, Text::tr("n ← take the front of the queue"), {Expand}}},
                            {{2, Text::tr("if s is marked: skip it"), {Seen}},
                             {2, Text::tr("else: mark s, add it to the back"), {Add}}})};
}

} // namespace lab

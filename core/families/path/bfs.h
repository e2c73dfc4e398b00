#pragma once

#include "core/families/path/search_tree.h"

#include <deque>

namespace lab {

/// Flattened, because in a large unit the compiler stops inlining before it reaches the recorder.
template <PathRules P, Recorder R>
[[gnu::flatten]] Found bfs(const P &rules, Conventions conventions, R &recorder)
{
    SearchTree tree(rules, recorder);
    std::pmr::deque<NodeId> queue(recorder.memory());
    queue.push_back(tree.root(rules.start()).id);
    while (!queue.empty() && recorder.mayVisit()) {
        const Node node = tree.node(queue.front());
        queue.pop_front();
        if (tree.isGoal(node))
            return tree.visitGoal(node);
        for (const Successor move : tree.expand(node)) {
            const auto next = tree.follow(node, move);
            if (conventions.goalTest == GoalTest::OnGenerate && rules.isGoal(next.state))
                return tree.addGoal(node, next);
            if (!tree.pruneIfSeen(node, next))
                queue.push_back(tree.add(node, next).id);
        }
    }
    return std::nullopt;
}

} // namespace lab

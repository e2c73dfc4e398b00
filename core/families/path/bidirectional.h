#pragma once

#include "core/base/text.h"
#include "core/families/path/priority_queue.h"
#include "core/families/path/search_tree.h"
#include "core/model/pseudocode.h"

namespace lab {

/// The best place so far at which the two searches have met.
struct Meeting {
    Cost cost = unbounded;
    NodeId forward = NodeId::None;
    NodeId backward = NodeId::None;

    /// Takes the place of `node` instead, if the other side has been there and the total is less.
    template <Problem P, Recorder R>
    void consider(const SearchTree<P, R> &tree, R &recorder, const Node &node, Side side)
    {
        const NodeId across = tree.at(node.place, side == Side::Forward ? Side::Backward : Side::Forward);
        if (across == NodeId::None || node.g + tree.node(across).g >= cost)
            return;
        cost = node.g + tree.node(across).g;
        forward = side == Side::Forward ? node.id : across;
        backward = side == Side::Forward ? across : node.id;
        recorder.note(Event::Meet, node, across, cost);
    }

    template <Problem P, Recorder R>
    Found path(const SearchTree<P, R> &tree) const
    {
        if (cost == unbounded)
            return std::nullopt;
        Path whole{tree.pathTo(forward).moves, cost};
        for (NodeId id = tree.parent(backward); id != NodeId::None; id = tree.parent(id))
            whole.moves.push_back(tree.node(id).place);
        return whole;
    }
};

/// Without a goal there is one end only, and this is a uniform-cost traversal.
template <Problem P, Recorder R>
Found bidirectional(const P &problem, Conventions conventions, R &recorder)
{
    SearchTree tree(problem, recorder);
    PriorityQueue forward(problem, conventions.ties, recorder);
    PriorityQueue backward(problem, conventions.ties, recorder);
    Meeting best;
    const std::optional<Place> goal = problem.goal();

    const auto hasNext = [&](PriorityQueue<P> &queue, Side side) {
        tree.turnTo(side);
        while (!queue.empty() && tree.discardIfStale(queue.top()))
            queue.pop();
        return !queue.empty();
    };
    const auto advance = [&](PriorityQueue<P> &queue, Side side, auto moves) {
        tree.turnTo(side);
        const Node node = queue.pop();
        for (const Successor next : tree.expandBy(node, moves)) {
            if (tree.pruneIfNotCheaper(node, next))
                continue;
            const Node child = tree.add(node, next);
            queue.push(child, child.g);
            if (goal)
                best.consider(tree, recorder, child, side);
        }
    };

    forward.push(tree.root(problem.start()), 0);
    if (goal) {
        backward.push(tree.root(*goal, 0, Side::Backward), 0);
        best.consider(tree, recorder, backward.top(), Side::Backward);
    }
    while (hasNext(forward, Side::Forward) && (!goal || hasNext(backward, Side::Backward))) {
        if (goal && forward.top().g + backward.top().g >= best.cost) {
            recorder.note(Event::Proved, forward.top(), backward.top().id, best.cost);
            break;
        }
        if (!recorder.mayVisit())
            return std::nullopt;
        if (!goal || forward.top().g <= backward.top().g)
            advance(forward, Side::Forward, problem.successors(forward.top().place));
        else
            advance(backward, Side::Backward, problem.predecessors(backward.top().place));
    }
    return best.path(tree);
}

inline Description describeBidirectional(Conventions /*conventions*/)
{
    using enum Event;
    return {
        "bidirectional",
        Text::tr("Bidirectional"),
        Text::tr(
            "Uniform-cost search from both ends, until no better meeting is possible. Finds the cheapest path."),
        Discipline::SmallestG,
        false,
        {{0, Text::tr("queue the start and the goal; best ← ∞"), {Root}},
         {0, Text::tr("while the two smallest g sum to < best:"), {Proved}},
         {1, Text::tr("n ← take the smaller, forwards on a tie"), {Expand}},
         {1, Text::tr("if n has a cheaper copy: skip it"), {Stale}},
         {1, Text::tr("for each successor s of n:"), {}},
         {2, Text::tr("if s was reached as cheaply: skip it"), {NotCheaper}},
         {2, Text::tr("else: add s to the queue of its side"), {Add, AddCheaper, Reopen}},
         {2, Text::tr("if both sides reach s: update best"), {Meet}},
         {0, Text::tr("return the best meeting, if any"), {Solved, Exhausted}}}};
}

} // namespace lab

#include "core/puzzles/knight/path_count.h"

#include "core/base/big_count.h"
#include "core/families/path/search_tree.h"
#include "core/puzzles/knight/knight_rules.h"
#include "core/run/run.h"

namespace lab {
namespace {

/// A step holds 31 bits cheaply; the sentence says "over a billion" past that. The answer is exact.
constexpr Cost manyWays = 1'000'000'001;

Cost waysForStep(const BigCount &ways)
{
    return ways >= manyWays ? manyWays : ways.convert_to<Cost>();
}

/// A square at the distance of one round. Nodes are numbered in order, so a round's nodes are consecutive.
struct Cell {
    Node node;
    BigCount ways;
};

Figure shortestPaths(const BigCount &ways)
{
    return {"solutions", Text::tr("shortest paths"), digitsOf(ways)};
}

template <Recorder R>
Answer countPaths(const KnightRules &rules, R &recorder)
{
    SearchTree tree(rules, recorder);
    std::vector<Cell> ring{{tree.root(rules.start()), 1}};
    while (!ring.empty()) {
        const auto goal =
            std::ranges::find_if(ring, [&](const Cell &cell) { return tree.isGoal(cell.node); });
        if (goal != ring.end()) {
            if (!recorder.mayVisit())
                return {};
            recorder.visit(Event::Goal, goal->node, waysForStep(goal->ways));
            return {true, tree.pathTo(goal->node.id).moves, goal->node.g, {shortestPaths(goal->ways)}};
        }

        recorder.round(ring.front().node.g + rules.setup().costUnit());
        std::vector<Cell> nextRing;
        for (const auto &[node, ways] : ring) {
            if (!recorder.mayVisit())
                return {};
            recorder.visit(Event::Expand, node, waysForStep(ways));
            for (const Successor move : tree.movesOf(node)) {
                const auto next = tree.follow(node, move);
                const NodeId known = next.rival;
                if (known == NodeId::None) {
                    nextRing.push_back({tree.add(node, next), ways});
                } else if (tree.node(known).g > node.g) {
                    BigCount &total = nextRing[indexOf(known) - indexOf(nextRing.front().node.id)].ways;
                    total += ways;
                    recorder.prune(Event::Merged, node, next.place, known, waysForStep(total));
                } else {
                    recorder.prune(Event::Seen, node, next.place, known);
                }
            }
        }
        ring = std::move(nextRing);
    }
    return {.figures = {shortestPaths(0)}};
}

QString explainPathCount(const Moment &moment)
{
    const Step &step = moment.step;
    const QString name = moment.setup().nameOf(step.place);
    const auto ways = [](Cost count) {
        return count == manyWays ? Text::tr("over a billion") : grouped(toSize(count));
    };
    const auto distanceOf = [&](NodeId node) {
        return moment.setup().costText(moment.timeline().node(node).g);
    };
    switch (step.event) {
    case Event::Root:
        return fill(Text::tr("The start, %1, is at distance 0, and there is one way to be there."), name);
    case Event::Round:
        return fill(
            Text::tr("The goal is not in the table yet. Round %1 fills in the squares at distance %1."),
            moment.setup().costText(step.value));
    case Event::Expand:
        return fill(Text::tr("%1 is at distance %2; ways to get there: %3. Pass them on to its neighbours."),
                    name, distanceOf(step.node), ways(step.value));
    case Event::Add:
        return fill(Text::tr("%1 has no distance yet, so write %2 on it; ways so far: %3."), name,
                    moment.setup().costText(step.value),
                    ways(moment.timeline().step(moment.timeline().node(step.other).taken).value));
    case Event::Merged:
        return fill(
            Text::tr("%1 is already at distance %2, so these ways are as short. Add them; ways so far: %3."),
            name, distanceOf(step.other), ways(step.value));
    case Event::Seen:
        return fill(Text::tr("%1 is nearer, at distance %2, so no shortest path comes this way."), name,
                    distanceOf(step.other));
    default:
        return fill(
            Text::tr("The round is complete and the goal, %1, is at distance %2; shortest paths: %3."), name,
            distanceOf(step.node), ways(step.value));
    }
}

} // namespace

Algorithm pathCountAlgorithm()
{
    using enum Event;
    return {{"dp",
             Text::tr("Dynamic programming"),
             Text::tr("Fills the table of distances round by round, and counts the shortest paths."),
             Discipline::Queue,
             Trait::Marks,
             {{0, Text::tr("dist[start] ← 0; ways[start] ← 1"), {Root}},
              {0, Text::tr("for d ← 1, 2, … until the goal has a dist:"), {Round}},
              {1, Text::tr("for each square n with dist[n] = d − 1:"), {Expand}},
              {2, Text::tr("for each successor s of n:"), {}},
              {3, Text::tr("if dist[s] < d: skip it"), {Seen}},
              {3, Text::tr("if s has no dist: dist[s] ← d"), {Add}},
              {3, Text::tr("ways[s] ← ways[s] + ways[n]"), {Merged}},
              {0, Text::tr("return dist[goal] and ways[goal]"), {Goal, Solved, Exhausted}}},
             Promise::Cheapest,
             Family::Path},
            [](const Setup &setup, AnyRecorder anyRecorder) {
                const KnightRules rules(static_cast<const KnightSetup &>(setup));
                return std::visit([&](auto *recorder) { return countPaths(rules, *recorder); }, anyRecorder);
            },
            explainPathCount};
}

} // namespace lab

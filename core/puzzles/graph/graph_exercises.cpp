#include "core/classroom/exercises/exercise_kind.h"
#include "core/puzzles/graph/dot.h"
#include "core/puzzles/graph/graph_setup.h"

namespace lab {
namespace {

/// Each node's cheapest cost to the last one, or `far`.
std::vector<int> costsToLast(const Graph &graph, int far)
{
    std::vector<int> costs(graph.nodes.size(), far);
    costs.back() = 0;
    for (std::size_t pass = 0; pass < costs.size(); ++pass) {
        for (const GraphEdge &edge : graph.edges) {
            int &from = costs[indexOf(edge.from)];
            int &to = costs[indexOf(edge.to)];
            from = std::min(from, to + static_cast<int>(edge.cost));
            to = std::min(to, from + static_cast<int>(edge.cost));
        }
    }
    return costs;
}

std::optional<Assignments> drawMap(Random &random, const Algorithm &algorithm, std::size_t /*classSize*/)
{
    // Ten places, and roads between them of which no two cross.
    static constexpr std::array<QPointF, 10> spots{{{0, 100},
                                                    {110, 30},
                                                    {110, 170},
                                                    {230, 0},
                                                    {230, 100},
                                                    {230, 200},
                                                    {350, 0},
                                                    {350, 100},
                                                    {350, 200},
                                                    {470, 100}}};
    static constexpr std::array<std::pair<std::size_t, std::size_t>, 19> roads{{{0, 1},
                                                                                {0, 2},
                                                                                {1, 2},
                                                                                {1, 3},
                                                                                {1, 4},
                                                                                {2, 4},
                                                                                {2, 5},
                                                                                {3, 4},
                                                                                {4, 5},
                                                                                {3, 6},
                                                                                {3, 7},
                                                                                {4, 7},
                                                                                {4, 8},
                                                                                {5, 8},
                                                                                {6, 7},
                                                                                {7, 8},
                                                                                {6, 9},
                                                                                {7, 9},
                                                                                {8, 9}}};
    constexpr std::size_t kept = 14;
    constexpr int far = 1000;

    std::vector<QString> names{"A", "B", "C", "D", "E", "F", "H", "K"};
    random.shuffle(names);
    names.insert(names.begin(), "S");
    names.emplace_back("G");
    Graph graph;
    for (std::size_t node = 0; node < spots.size(); ++node)
        graph.nodes.push_back({names[node], {}, spots.at(node)});
    auto chosen = roads;
    random.shuffle(chosen);
    for (const auto &[from, to] : std::span(chosen).first(kept))
        graph.edges.push_back({placeAt(from), placeAt(to), static_cast<double>(1 + random.below(9))});

    const std::vector<int> costs = costsToLast(graph, far);
    if (std::ranges::count(costs, far) > 0)
        return std::nullopt;
    for (std::size_t node = 0; algorithm.usesEstimate() && node < costs.size(); ++node) {
        // A share of the true cost, rounded down, is admissible and consistent.
        const int share = costs[node] * 2 / 3;
        graph.nodes[node].estimate = share;
    }
    return Assignments{
        {"dot", dotText(graph)}, {"from", "S"}, {"to", "G"}, {"ties", "name"}, {"goal-test", "visit"}};
}

/// The picture has them too, but there a number may stand between two nodes.
QString estimatesLine(const Setup &setup)
{
    QStringList estimates;
    for (std::size_t node = 0; node < setup.markedPlaces(); ++node)
        estimates.append(setup.nameOf(placeAt(node)) + u'\u00A0' +
                         setup.costText(setup.estimate(placeAt(node)).value_or(0)));
    estimates.sort();
    return fill(Text::tr("The estimates h: %1."), estimates.join(", "));
}

QStringList mapRules(const Job &job)
{
    QStringList rules{job.setup->statement() + ". " +
                      Text::tr("Edges lead both ways, and the number on an edge is its cost.")};
    if (exercises::dependsOnMoveOrder(job))
        rules.append(Text::tr("Try a node's neighbours in alphabetical order."));
    if (job.algorithm.usesEstimate())
        rules.append(estimatesLine(*job.setup));
    return rules;
}

} // namespace

exercises::ExerciseKind graphWorksheets()
{
    using namespace exercises;
    return {.algorithms = {"astar", "bfs", "dfs", "iddfs", "ucs", "greedy", "idastar", "branch-and-bound"},
            .questions = {ask::orderOfNames(), ask::pathFound(), ask::costOfPath()},
            .draw = drawMap,
            .rules = mapRules,
            .fewestVisits = 6,
            .mostVisits = 36};
}

} // namespace lab

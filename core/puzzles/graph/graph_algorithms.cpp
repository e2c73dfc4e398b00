#include "core/families/path/path_algorithms.h"
#include "core/puzzles/graph/graph_problem.h"

namespace lab {

std::vector<Algorithm> GraphSetup::algorithms() const
{
    std::vector<Algorithm> all = pathAlgorithms<GraphSetup, GraphProblem>(search.conventions);

    // Nothing beats Dijkstra's algorithm on a graph that is searched once, and estimates cannot be trusted.
    Algorithm fast{describeFast(
        Text::tr("Uniform-cost search with no steps to watch. Always finds the cheapest path."))};
    fast.solve = [](const Setup &setup, AnyRecorder anyRecorder) {
        const GraphProblem problem(static_cast<const GraphSetup &>(setup));
        const Conventions conventions{GoalTest::OnVisit, setup.search.conventions.ties};
        return std::visit(
            [&](auto *recorder) {
                return pathAnswer(problem, ucs(problem, conventions, *recorder), *recorder);
            },
            anyRecorder);
    };
    all.push_back(std::move(fast));

    if (graph.nodes.empty()) {
        for (Algorithm &algorithm : all)
            algorithm.solve = [](const Setup &, AnyRecorder) {
                return Answer{.reason = Text::tr("The graph has no nodes.")};
            };
    }
    return all;
}

} // namespace lab

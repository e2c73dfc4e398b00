#include "tests/bench/boost_knight.h"

#include "core/puzzles/knight/knight_setup.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

// Boost.Graph at its best: its most compact graph, 32-bit numbers, and our own order of moves and estimate.
// It does the job that we do: it keeps each square's distance and parent, and stops on visiting the goal.
namespace lab::bench {
namespace {

using Vertex = std::uint32_t;
using KnightGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, Vertex>;

KnightGraph knightGraph(BoardSize size)
{
    std::vector<std::pair<Vertex, Vertex>> edges;
    edges.reserve(size.area() * knightLeaps.size());
    for (Vertex from = 0; from < size.area(); ++from) {
        const Square square = size.squareOf(Place{from});
        for (const Square leap : knightLeaps) {
            if (const Square to{square.file + leap.file, square.rank + leap.rank}; size.contains(to))
                edges.emplace_back(from, static_cast<Vertex>(size.placeOf(to)));
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), static_cast<Vertex>(size.area())};
}

/// An exception is the only way out of a search of Boost's.
struct GoalVisited : std::exception {};

struct StopAtGoal {
    using event_filter = boost::on_examine_vertex;

    Vertex goal;
    long long *visited;

    void operator()(Vertex vertex, const KnightGraph & /*graph*/) const
    {
        ++*visited;
        if (vertex == goal)
            throw GoalVisited();
    }
};

template <class Search>
KnightResult timeSearch(BoardSize size, Search search)
{
    const KnightGraph graph = knightGraph(size);
    KnightResult result;
    const auto started = std::chrono::steady_clock::now();
    std::vector<int> distances(size.area());
    std::vector<Vertex> parents(size.area());
    try {
        search(graph, distances.data(), parents.data(),
               StopAtGoal{static_cast<Vertex>(size.area() - 1), &result.visited});
    } catch (const GoalVisited &) {
        result.length = distances.back();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return result;
}

} // namespace

KnightResult boostBfs(int side)
{
    return timeSearch(
        {side, side}, [](const KnightGraph &graph, int *distances, Vertex *parents, StopAtGoal stop) {
            const auto keep = std::pair(boost::record_distances(distances, boost::on_tree_edge()),
                                        boost::record_predecessors(parents, boost::on_tree_edge()));
            boost::breadth_first_search(graph, Vertex{0},
                                        boost::visitor(boost::make_bfs_visitor(std::pair(stop, keep))));
        });
}

KnightResult boostAstar(int side)
{
    const BoardSize size{side, side};
    const auto estimate = [size](Vertex vertex) {
        return static_cast<int>(
            knightEstimate(size.squareOf(Place{vertex}), {size.width - 1, size.height - 1}));
    };
    return timeSearch(size, [&](const KnightGraph &graph, int *distances, Vertex *parents, StopAtGoal stop) {
        boost::astar_search(graph, Vertex{0}, estimate,
                            boost::visitor(boost::make_astar_visitor(stop))
                                .distance_map(distances)
                                .predecessor_map(parents)
                                .weight_map(boost::static_property_map<int>(1)));
    });
}

} // namespace lab::bench

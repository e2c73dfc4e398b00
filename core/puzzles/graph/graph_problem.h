#pragma once

#include "core/puzzles/graph/graph_setup.h"

#include <span>

namespace lab {

/// The graph as a Problem: each node's neighbours side by side, with costs in whole units.
class GraphProblem {
public:
    /// The graph must have a node.
    explicit GraphProblem(const GraphSetup &setup);

    std::size_t placeCount() const { return estimates_.size(); }
    Place start() const { return setup_.origin().value_or(Place{}); }
    std::optional<Place> goal() const { return setup_.goal(); }
    std::span<const Successor> successors(Place place) const { return outgoing_.of(place); }
    std::span<const Successor> predecessors(Place place) const
    {
        return setup_.graph.directed ? incoming_.of(place) : outgoing_.of(place);
    }
    Cost estimate(Place place) const { return estimates_[indexOf(place)]; }
    std::uint32_t nameRank(Place place) const { return setup_.nameRank(place); }

private:
    struct Adjacency {
        std::vector<Successor> moves;
        /// Where each node's moves begin, and after the last node, where they end.
        std::vector<std::size_t> begins;

        std::span<const Successor> of(Place place) const
        {
            const std::size_t begin = begins[indexOf(place)];
            return std::span(moves).subspan(begin, begins[indexOf(place) + 1] - begin);
        }
    };

    Adjacency adjacency(bool along, bool against) const;

    const GraphSetup &setup_;
    Adjacency outgoing_;
    Adjacency incoming_;
    std::vector<Cost> estimates_;
};

} // namespace lab

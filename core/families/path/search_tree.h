#pragma once

#include "core/families/path/place_map.h"

namespace lab {

/// The nodes that a search with a queue has made, and the best one on each place.
template <Problem P, Recorder R>
class SearchTree {
public:
    SearchTree(const P &problem, R &recorder)
        : problem_(problem),
          recorder_(recorder),
          entries_(recorder.memory()),
          visited_(recorder.memory()),
          best_(recorder.memory())
    {
        // Room that stays untouched costs nothing, and saves copying the tree each time that it doubles.
        if (!SparseProblem<P> && recorder.canSpare(problem.placeCount() * sizeof(Entry)))
            entries_.reserve(problem.placeCount());
    }

    /// Starts the tree of one side.
    Node root(Place place, Cost h = 0, Side side = Side::Forward)
    {
        best_.cover(problem_.placeCount() * (side == Side::Forward ? 1 : 2));
        turnTo(side);
        return keep(recorder_.root(place, h), NodeId::None);
    }

    void turnTo(Side side)
    {
        side_ = side;
        recorder_.turnTo(side);
    }

    Node add(const Node &parent, Successor next, Cost h = 0)
    {
        const NodeId rival = at(next.place);
        Event event = Event::Add;
        if (rival != NodeId::None)
            event = visited_[indexOf(rival)] == Visited::Yes ? Event::Reopen : Event::AddCheaper;
        return keep(recorder_.add(event, parent, next, h), parent.id);
    }

    /// Ends the search on a goal that is visited.
    Path visitGoal(const Node &node)
    {
        recorder_.visit(Event::Goal, node);
        return pathTo(node.id);
    }

    /// Ends the search on a goal that is only generated.
    Path addGoal(const Node &parent, Successor next)
    {
        return pathTo(keep(recorder_.add(Event::AddGoal, parent, next), parent.id).id);
    }

    /// Visits a node and returns the moves to try from it.
    auto expand(const Node &node) { return expandBy(node, problem_.successors(node.place)); }

    template <Successors S>
    S expandBy(const Node &node, S moves)
    {
        visited_[indexOf(node.id)] = Visited::Yes;
        return lab::expand(recorder_, node, moves);
    }

    /// Prunes a successor whose place has been reached in any way.
    bool pruneIfSeen(const Node &parent, Successor next)
    {
        const NodeId rival = at(next.place);
        if (rival != NodeId::None)
            recorder_.prune(Event::Seen, parent, next.place, rival);
        return rival != NodeId::None;
    }

    /// Prunes a successor whose place has been reached at the same cost or less.
    bool pruneIfNotCheaper(const Node &parent, Successor next)
    {
        const NodeId rival = at(next.place);
        const bool loses = rival != NodeId::None && node(rival).g <= parent.g + next.cost;
        if (loses)
            recorder_.prune(Event::NotCheaper, parent, next.place, rival, parent.g + next.cost);
        return loses;
    }

    /// Discards a queue entry whose place has since been reached more cheaply.
    bool discardIfStale(const Node &entry)
    {
        const NodeId best = at(entry.place);
        if (best != entry.id)
            recorder_.note(Event::Stale, entry, best);
        return best != entry.id;
    }

    NodeId at(Place place) const { return at(place, side_); }
    NodeId at(Place place, Side side) const { return best_.at(slot(place, side)); }

    Node node(NodeId id) const { return {id, entries_[indexOf(id)].place, entries_[indexOf(id)].g}; }
    NodeId parent(NodeId id) const { return entries_[indexOf(id)].parent; }

    Path pathTo(NodeId end) const
    {
        Path path{{}, node(end).g};
        for (NodeId id = end; parent(id) != NodeId::None; id = parent(id))
            path.moves.push_back(node(id).place);
        std::ranges::reverse(path.moves);
        return path;
    }

private:
    enum class Visited : std::uint8_t { No, Yes };

    struct Entry {
        Cost g;
        Place place;
        NodeId parent;
    };

    std::size_t slot(Place place, Side side) const
    {
        return indexOf(place) + (side == Side::Forward ? 0 : problem_.placeCount());
    }

    Node keep(const Node &node, NodeId parent)
    {
        entries_.push_back({node.g, node.place, parent});
        visited_.push_back(Visited::No);
        best_.set(slot(node.place, side_), node.id);
        return node;
    }

    const P &problem_;
    R &recorder_;
    Side side_ = Side::Forward;
    std::pmr::vector<Entry> entries_;
    std::pmr::vector<Visited> visited_;
    PlaceMap<P> best_;
};

} // namespace lab

#pragma once

#include "core/families/path/state_map.h"

namespace lab {

/// The nodes that a search with a queue has made, their states, and the best node of each state.
template <PathRules P, Recorder R>
class SearchTree {
public:
    using State = StateOf<P>;

    /// A successor that is not yet a node.
    struct Next : Successor {
        State state;
        /// The best node so far of the same state.
        NodeId rival = NodeId::None;
    };

    SearchTree(const P &rules, R &recorder)
        : rules_(rules),
          recorder_(recorder),
          entries_(recorder.memory()),
          states_(recorder.memory()),
          visited_(recorder.memory()),
          forward_(rules, recorder.memory()),
          backward_(rules, recorder.memory())
    {
        // Room that stays untouched costs nothing, and saves copying the tree each time that it doubles.
        if constexpr (Numbered<P>) {
            if (recorder.canSpare(rules.stateCount() * sizeof(Entry)))
                entries_.reserve(rules.stateCount());
        }
    }

    /// Starts a tree, on one side.
    Node root(const State &state, Cost h = 0, Side side = Side::Forward)
    {
        turnTo(side);
        best().open();
        return keep(recorder_.root(rootPlace(rules_, state), h), state, NodeId::None);
    }

    void turnTo(Side side)
    {
        side_ = side;
        recorder_.turnTo(side);
    }

    bool isGoal(const Node &node) const { return rules_.isGoal(stateOf(node)); }

    /// The moves from a node, or into it on the backward side. They hold until the next call.
    auto movesOf(const Node &node)
    {
        if constexpr (Symmetric<P>) {
            return rules_.neighbours(stateOf(node));
        } else {
            moves_.clear();
            if (side_ == Side::Forward)
                rules_.moves(stateOf(node), moves_);
            else if constexpr (Reversible<P>)
                rules_.movesInto(stateOf(node), moves_);
            return std::span<const Successor>(moves_);
        }
    }

    /// Visits a node and returns the moves to try from it.
    auto expand(const Node &node)
    {
        visited_[indexOf(node.id)] = Visited::Yes;
        const auto moves = movesOf(node);
        recorder_.visit(Event::Expand, node, std::ssize(moves));
        return moves;
    }

    Next follow(const Node &parent, Successor move) const
    {
        Next next{move, stateAfter(rules_, stateOf(parent), move.place)};
        next.rival = at(next.state, side_);
        return next;
    }

    Node add(const Node &parent, const Next &next, Cost h = 0)
    {
        Event event = Event::Add;
        if (next.rival != NodeId::None)
            event = visited_[indexOf(next.rival)] == Visited::Yes ? Event::Reopen : Event::AddCheaper;
        return keep(recorder_.add(event, parent, next, h), next.state, parent.id);
    }

    /// Ends the search on a goal that is visited.
    Path visitGoal(const Node &node)
    {
        recorder_.visit(Event::Goal, node);
        return pathTo(node.id);
    }

    /// Ends the search on a goal that is only generated.
    Path addGoal(const Node &parent, const Next &next)
    {
        return pathTo(keep(recorder_.add(Event::AddGoal, parent, next), next.state, parent.id).id);
    }

    /// Prunes a successor whose state has been reached in any way.
    bool pruneIfSeen(const Node &parent, const Next &next)
    {
        if (next.rival != NodeId::None)
            recorder_.prune(Event::Seen, parent, next.place, next.rival);
        return next.rival != NodeId::None;
    }

    /// Prunes a successor whose state has been reached at the same cost or less.
    bool pruneIfNotCheaper(const Node &parent, const Next &next)
    {
        const bool loses = next.rival != NodeId::None && node(next.rival).g <= parent.g + next.cost;
        if (loses)
            recorder_.prune(Event::NotCheaper, parent, next.place, next.rival, parent.g + next.cost);
        return loses;
    }

    /// Discards a queue entry whose state has since been reached more cheaply.
    bool discardIfStale(const Node &entry)
    {
        const NodeId best = at(stateOf(entry), side_);
        if (best != entry.id)
            recorder_.note(Event::Stale, entry, best);
        return best != entry.id;
    }

    NodeId at(const State &state, Side side) const
    {
        return (side == Side::Forward ? forward_ : backward_).at(state);
    }

    Node node(NodeId id) const { return {id, entries_[indexOf(id)].move, entries_[indexOf(id)].g}; }
    NodeId parent(NodeId id) const { return entries_[indexOf(id)].parent; }

    /// A reference holds until the next node is made.
    decltype(auto) stateOf(const Node &node) const
    {
        if constexpr (PlaceRules<P>)
            return node.place;
        else
            return states_[indexOf(node.id)];
    }

    std::uint32_t nameRank(const Node &node) const { return nameRankOf(rules_, stateOf(node), node.place); }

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
        Move move;
        NodeId parent;
    };

    StateMap<P> &best() { return side_ == Side::Forward ? forward_ : backward_; }

    Node keep(const Node &node, const State &state, NodeId parent)
    {
        entries_.push_back({node.g, node.place, parent});
        if constexpr (!PlaceRules<P>)
            states_.push_back(state);
        visited_.push_back(Visited::No);
        best().set(state, node.id);
        return node;
    }

    const P &rules_;
    R &recorder_;
    Side side_ = Side::Forward;
    std::pmr::vector<Entry> entries_;
    std::pmr::vector<State> states_;
    std::pmr::vector<Visited> visited_;
    StateMap<P> forward_;
    StateMap<P> backward_;
    MoveList moves_;
};

} // namespace lab

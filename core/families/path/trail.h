#pragma once

#include "core/families/path/place_map.h"

namespace lab {

/// The call stack of a recursive depth-first search, kept on the heap so that no depth overflows it.
template <Problem P, Recorder R>
class Trail {
public:
    /// Whether a place stays marked after the search backtracks from it.
    enum class Marks : std::uint8_t { Forever, WhileOnPath };

    Trail(const P &problem, R &recorder, Marks marks)
        : problem_(problem),
          recorder_(recorder),
          marks_(marks),
          frames_(recorder.memory()),
          marked_(recorder.memory())
    {
        marked_.cover(problem.placeCount());
    }

    const Node &top() const { return frames_.back().node; }
    Cost depth() const { return static_cast<Cost>(frames_.size()); }

    /// Visits a node and goes on below it.
    void expand(const Node &node)
    {
        const auto moves = lab::expand(recorder_, node, problem_.successors(node.place));
        frames_.push_back({node, std::ranges::begin(moves), std::ranges::end(moves)});
        // Node numbers wrap around in a long search, and a mark must never read as "none".
        marked_.set(indexOf(node.place), node.id == NodeId::None ? NodeId{} : node.id);
    }

    /// The next move of `top()` to an unmarked place, after backtracking as far as needed.
    /// Empty when the search has backtracked from the root.
    std::optional<Successor> next()
    {
        while (!frames_.empty()) {
            Frame &frame = frames_.back();
            while (frame.next != frame.end) {
                const Successor move = *frame.next++;
                const NodeId mark = marked_.at(indexOf(move.place));
                if (mark == NodeId::None)
                    return move;
                recorder_.prune(marks_ == Marks::Forever ? Event::Seen : Event::OnPath, frame.node,
                                move.place, mark);
            }
            recorder_.note(Event::Backtrack, frame.node);
            if (marks_ == Marks::WhileOnPath)
                marked_.clear(indexOf(frame.node.place));
            frames_.pop_back();
        }
        return std::nullopt;
    }

    /// The next move as a node.
    std::optional<Node> nextChild()
    {
        const std::optional<Successor> move = next();
        return move ? std::optional(recorder_.add(Event::Add, top(), *move)) : std::nullopt;
    }

    Path visitGoal(const Node &goal)
    {
        recorder_.visit(Event::Goal, goal);
        Path path{{}, goal.g};
        for (std::size_t depth = 1; depth <= frames_.size(); ++depth)
            path.moves.push_back(depth < frames_.size() ? frames_[depth].node.place : goal.place);
        return path;
    }

private:
    using Moves = decltype(std::declval<const P &>().successors(Place{}));

    struct Frame {
        Node node;
        std::ranges::iterator_t<const Moves> next;
        [[no_unique_address]] std::ranges::sentinel_t<const Moves> end;
    };

    const P &problem_;
    R &recorder_;
    Marks marks_;
    std::pmr::vector<Frame> frames_;
    PlaceMap<P> marked_;
};

} // namespace lab

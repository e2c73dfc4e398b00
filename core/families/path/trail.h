#pragma once

#include "core/families/path/state_map.h"

namespace lab {

/// The call stack of a recursive depth-first search, kept on the heap so that no depth overflows it.
/// Rules with `takeMove(state)` hand out a state's moves themselves, and so may follow a student's order.
template <PathRules P, Recorder R>
class Trail {
public:
    using State = StateOf<P>;

    /// Whether a state stays marked after the search backtracks from it.
    enum class Marks : std::uint8_t { Forever, WhileOnPath };

    struct Held : Node {
        State state;
    };

    /// A successor that is not yet a node.
    struct Next : Successor {
        State state;
    };

    Trail(const P &rules, R &recorder, Marks marks)
        : rules_(rules),
          recorder_(recorder),
          marks_(marks),
          frames_(recorder.memory()),
          untried_(recorder.memory()),
          marked_(rules, recorder.memory())
    {
        marked_.open();
    }

    const Held &top() const { return frames_.back().node; }
    Cost depth() const { return static_cast<Cost>(frames_.size()); }

    Held root(Cost h = 0) { return {recorder_.root(rootPlace(rules_, rules_.start()), h), rules_.start()}; }
    Held add(const Next &next, Cost h = 0) { return {recorder_.add(Event::Add, top(), next, h), next.state}; }

    /// Visits a node and goes on below it.
    void expand(const Held &node)
    {
        moves_.clear();
        rules_.moves(node.state, moves_);
        recorder_.visit(Event::Expand, node, std::ssize(moves_));
        frames_.push_back({node, untried_.size()});
        untried_.insert(untried_.end(), moves_.rbegin(), moves_.rend());
        // Node numbers wrap around in a long search, and a mark must never read as "none".
        marked_.set(node.state, node.id == NodeId::None ? NodeId{} : node.id);
    }

    /// The next move of `top()` to an unmarked state, after backtracking as far as needed.
    /// Empty when the search has backtracked from the root.
    std::optional<Next> next()
    {
        for (; !frames_.empty(); frames_.pop_back()) {
            const Frame &frame = frames_.back();
            while (untried_.size() > frame.firstUntried) {
                const Successor move = takeMove(frame);
                Next next{move, stateAfter(rules_, frame.node.state, move.place)};
                const NodeId mark = marked_.at(next.state);
                if (mark == NodeId::None)
                    return next;
                recorder_.prune(marks_ == Marks::Forever ? Event::Seen : Event::OnPath, frame.node,
                                move.place, mark);
            }
            recorder_.note(Event::Backtrack, frame.node);
            if (marks_ == Marks::WhileOnPath)
                marked_.clear(frame.node.state);
        }
        return std::nullopt;
    }

    /// The next move as a node.
    std::optional<Held> nextChild()
    {
        const std::optional<Next> move = next();
        return move ? std::optional(add(*move)) : std::nullopt;
    }

    Path visitGoal(const Held &goal)
    {
        recorder_.visit(Event::Goal, goal);
        Path path{{}, goal.g};
        for (std::size_t depth = 1; depth <= frames_.size(); ++depth)
            path.moves.push_back(depth < frames_.size() ? frames_[depth].node.place : goal.place);
        return path;
    }

private:
    struct Frame {
        Held node;
        std::size_t firstUntried;
    };

    Successor takeMove(const Frame &frame)
    {
        const Successor move = untried_.back();
        untried_.pop_back();
        if constexpr (requires { rules_.takeMove(frame.node.state); })
            return rules_.takeMove(frame.node.state);
        else
            return move;
    }

    const P &rules_;
    R &recorder_;
    Marks marks_;
    std::pmr::vector<Frame> frames_;
    /// Of all frames, with the next move last.
    std::pmr::vector<Successor> untried_;
    StateMap<P> marked_;
    MoveList moves_;
};

} // namespace lab

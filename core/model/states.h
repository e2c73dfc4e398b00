#pragma once

#include "core/timeline/step.h"

#include <QString>

#include <any>
#include <optional>
#include <span>

namespace lab {

class Setup;

/// All that a step keeps of a move: 32 bits that the rules understand. Where states are few enough to be
/// numbered, as in a graph, a move is the place that it leads to.
using Move = Place;

/// A puzzle's state on its way through code that knows no puzzle.
class AnyState {
public:
    template <class State>
    static AnyState of(State state)
    {
        AnyState any;
        any.state_ = std::move(state);
        any.areEqual_ = [](const AnyState &a, const AnyState &b) { return a.as<State>() == b.as<State>(); };
        return any;
    }

    template <class State>
    const State &as() const
    {
        return std::any_cast<const State &>(state_);
    }

    /// Both must be states of one puzzle.
    bool operator==(const AnyState &other) const { return areEqual_(*this, other); }

private:
    std::any state_;
    bool (*areEqual_)(const AnyState &, const AnyState &) = nullptr;
};

/// Plays moves and names what they lead to. As it stands it serves a puzzle whose state is the Place of its
/// last move. It must not outlive the set-up.
class States {
public:
    explicit States(const Setup &setup) : setup_(setup) {}
    virtual ~States() = default;
    Q_DISABLE_COPY_MOVE(States)

    /// Whether a node's state can be read off its step, with no replay.
    virtual bool arePlaces() const { return true; }
    virtual AnyState start() const;
    /// Where a search from the goals begins. Only asked of states that are not places.
    virtual AnyState goal(std::size_t /*index*/) const { return start(); }
    virtual AnyState after(const AnyState &state, std::span<const Move> moves) const;

    virtual QString stateName(const AnyState &state) const;
    virtual QString moveName(const AnyState &from, Move move) const;
    /// The estimate h, where the task has one.
    virtual std::optional<Cost> estimate(const AnyState &state) const;

protected:
    const Setup &setup() const { return setup_; }

private:
    const Setup &setup_;
};

} // namespace lab

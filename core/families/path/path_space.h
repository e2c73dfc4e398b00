#pragma once

#include "core/model/states.h"
#include "core/timeline/budget.h"

#include <vector>

namespace lab {

/// A state's number in one PathSpace. Where states are places, it is the place's.
enum class StateId : std::uint32_t {};

constexpr std::size_t indexOf(StateId state)
{
    return static_cast<std::size_t>(state);
}

/// A move, with where it leads and what it costs.
struct Arc {
    Move move{};
    StateId to{};
    Cost cost = 1;
};

/// Any path puzzle as a graph, for work that follows a student or checks a heuristic. States are numbered as
/// they are met, so one thread uses it at a time. It must not outlive the set-up.
class PathSpace {
public:
    PathSpace() = default;
    virtual ~PathSpace() = default;
    Q_DISABLE_COPY_MOVE(PathSpace)

    /// Builds what the estimates need, which may take a while. False if it was stopped.
    virtual bool prepare(Budget &budget) = 0;

    virtual StateId start() = 0;
    virtual bool isGoal(StateId state) = 0;
    virtual std::vector<Arc> arcsFrom(StateId state) = 0;
    /// 0 where the rules have none.
    virtual Cost estimate(StateId state) = 0;

    /// These two are empty unless the rules can be played backwards.
    virtual std::vector<StateId> goals() = 0;
    virtual std::vector<Arc> arcsInto(StateId state) = 0;

    /// Where every state is numbered from the outset, the bound on their numbers; else 0.
    virtual std::size_t stateCount() const = 0;
    /// False for a number that stands for no state, as a wall's does. The rules say so in `isState(place)`.
    virtual bool isState(StateId state) const = 0;

    virtual AnyState stateOf(StateId state) const = 0;
    virtual StateId idOf(const AnyState &state) = 0;
    /// What a tree's root in this state has in place of a move.
    virtual Place rootPlaceOf(StateId state) const = 0;
};

} // namespace lab

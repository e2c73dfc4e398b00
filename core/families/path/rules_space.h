#pragma once

#include "core/families/path/path_space.h"
#include "core/families/path/state_map.h"

namespace lab {

/// The PathSpace of any rules.
template <PathRules P>
class RulesSpace final : public PathSpace {
public:
    using State = StateOf<P>;

    explicit RulesSpace(P rules) : rules_(std::move(rules)) {}

    bool prepare(Budget &budget) override
    {
        if constexpr (Preparing<P>)
            return rules_.prepare(budget);
        else
            return true;
    }

    StateId start() override { return number(rules_.start()); }
    bool isGoal(StateId id) override { return rules_.isGoal(state(id)); }
    Cost estimate(StateId id) override { return estimateOf(rules_, state(id)); }

    std::vector<Arc> arcsFrom(StateId id) override
    {
        moves_.clear();
        rules_.moves(state(id), moves_);
        return arcs(state(id));
    }

    std::vector<StateId> goals() override
    {
        std::vector<StateId> ids;
        if constexpr (Reversible<P>) {
            for (const State &goal : rules_.goals())
                ids.push_back(number(goal));
        }
        return ids;
    }

    std::vector<Arc> arcsInto(StateId id) override
    {
        moves_.clear();
        if constexpr (Reversible<P>)
            rules_.movesInto(state(id), moves_);
        return arcs(state(id));
    }

    std::size_t stateCount() const override
    {
        if constexpr (PlaceRules<P> && Numbered<P>)
            return rules_.stateCount();
        else
            return 0;
    }

    bool isState(StateId id) const override
    {
        if constexpr (requires { rules_.isState(state(id)); })
            return rules_.isState(state(id));
        else
            return true;
    }

    AnyState stateOf(StateId id) const override { return AnyState::of(state(id)); }
    StateId idOf(const AnyState &any) override { return number(any.as<State>()); }
    Place rootPlaceOf(StateId id) const override { return rootPlace(rules_, state(id)); }

private:
    State state(StateId id) const
    {
        if constexpr (PlaceRules<P>)
            return static_cast<Place>(id);
        else
            return states_[indexOf(id)];
    }

    StateId number(const State &met)
    {
        if constexpr (PlaceRules<P>) {
            return static_cast<StateId>(met);
        } else {
            const auto [entry, isNew] = ids_.try_emplace(met, static_cast<StateId>(states_.size()));
            if (isNew)
                states_.push_back(met);
            return entry->second;
        }
    }

    std::vector<Arc> arcs(const State &from)
    {
        std::vector<Arc> all;
        all.reserve(moves_.size());
        for (const Successor move : moves_)
            all.push_back({move.place, number(stateAfter(rules_, from, move.place)), move.cost});
        return all;
    }

    P rules_;
    std::vector<State> states_;
    tsl::robin_map<State, StateId, StateHash> ids_;
    MoveList moves_;
};

} // namespace lab

#include "core/model/states.h"

#include "core/model/setup.h"

namespace lab {

AnyState States::start() const
{
    return AnyState::of(setup_.origin().value_or(Place{}));
}

AnyState States::after(const AnyState &state, std::span<const Move> moves) const
{
    return moves.empty() ? state : AnyState::of(moves.back());
}

QString States::stateName(const AnyState &state) const
{
    return setup_.nameOf(state.as<Place>());
}

QString States::moveName(const AnyState &from, Move move) const
{
    return setup_.moveName(from.as<Place>(), move);
}

std::optional<Cost> States::estimate(const AnyState &state) const
{
    return setup_.estimate(state.as<Place>());
}

} // namespace lab

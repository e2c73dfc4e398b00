#pragma once

#include "core/timeline/step.h"

namespace lab {

/// Which of two equal nodes leaves a priority queue first.
enum class Ties : std::uint8_t { Oldest, Newest, Name };

/// A number that is smaller for the node that wins a tie. `nameRank` is only called for Ties::Name.
template <class NameRank>
constexpr std::uint64_t tieKey(Ties ties, NodeId node, NameRank nameRank)
{
    switch (ties) {
    case Ties::Newest: return indexOf(NodeId::None) - indexOf(node);
    case Ties::Name: return (std::uint64_t{nameRank()} << 32U) | indexOf(node);
    case Ties::Oldest: break;
    }
    return indexOf(node);
}

} // namespace lab

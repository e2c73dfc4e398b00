#pragma once

#include "core/families/path/problem.h"

#include <tsl/robin_map.h>

namespace lab {

/// A node for each place, in an array.
class DensePlaceMap {
public:
    explicit DensePlaceMap(std::pmr::memory_resource *memory) : nodes_(memory) {}

    void cover(std::size_t count) { nodes_.resize(count, NodeId::None); }
    NodeId at(std::size_t slot) const { return nodes_[slot]; }
    void set(std::size_t slot, NodeId node) { nodes_[slot] = node; }
    void clear(std::size_t slot) { nodes_[slot] = NodeId::None; }

private:
    std::pmr::vector<NodeId> nodes_;
};

/// The same in a hash table, for a problem with far more places than a search reaches.
class SparsePlaceMap {
public:
    explicit SparsePlaceMap(std::pmr::memory_resource *memory) : nodes_(Allocator(memory)) {}

    void cover(std::size_t /*count*/) {}

    NodeId at(std::size_t slot) const
    {
        const auto found = nodes_.find(static_cast<std::uint32_t>(slot));
        return found == nodes_.end() ? NodeId::None : found->second;
    }

    void set(std::size_t slot, NodeId node) { nodes_[static_cast<std::uint32_t>(slot)] = node; }
    void clear(std::size_t slot) { nodes_.erase(static_cast<std::uint32_t>(slot)); }

private:
    /// The table looks at the low bits only, and places are far from random there.
    struct Scatter {
        std::size_t operator()(std::uint32_t slot) const { return (slot * 0x9E3779B97F4A7C15ULL) >> 32U; }
    };

    using Allocator = std::pmr::polymorphic_allocator<std::pair<std::uint32_t, NodeId>>;
    tsl::robin_map<std::uint32_t, NodeId, Scatter, std::equal_to<>, Allocator> nodes_;
};

/// A problem asks for the hash table by declaring `static constexpr bool sparse = true`.
template <class P>
concept SparseProblem = P::sparse;

template <Problem P>
using PlaceMap = std::conditional_t<SparseProblem<P>, SparsePlaceMap, DensePlaceMap>;

} // namespace lab

#pragma once

#include "core/base/big_count.h"
#include "core/puzzles/kalah/solver/packed_rules.h"

#include <memory_resource>
#include <span>

namespace lab::kalah {

/// A position, with as much of its past as decides who wins.
struct Standing {
    Position position;
    /// By how much the store of the player who moved first is ahead.
    std::int16_t lead = 0;
    bool firstPlayerMoves = true;

    bool operator==(const Standing &) const = default;
};

/// One digit of a count.
using Limb = std::uint32_t;
constexpr unsigned limbBits = 32;

/// For each of some standings, the number of ways to reach it after each first move. A count has as many
/// limbs as the largest here needs, and gets another rather than overflow.
class PathCounts {
public:
    PathCounts(int houses, std::pmr::memory_resource *memory);

    std::size_t size() const { return standings_.size(); }
    const Standing &standing(std::size_t index) const { return standings_[index]; }
    /// The lowest limb of each first move's count, then the next limb of each, and so on.
    std::span<const Limb> counts(std::size_t index) const { return {&limbs_[index * stride_], stride_}; }

    BigCount countOf(std::size_t index, House firstMove) const;

    /// Takes counts laid out as above, with any number of limbs. They must not be this table's own.
    void add(const Standing &standing, std::span<const Limb> counts);

private:
    std::size_t indexOf(const Standing &standing);
    std::uint32_t &slotOf(const Standing &standing);
    void widen();

    std::size_t houses_;
    std::size_t stride_;
    std::pmr::vector<Standing> standings_;
    std::pmr::vector<Limb> limbs_;
    /// Open addressing: one more than an index, or 0.
    std::pmr::vector<std::uint32_t> slots_;
};

} // namespace lab::kalah

#include "core/puzzles/kalah/solver/path_counts.h"

#include <algorithm>

namespace lab::kalah {

PathCounts::PathCounts(int houses, std::pmr::memory_resource *memory)
    : houses_(static_cast<std::size_t>(houses)),
      stride_(houses_),
      standings_(memory),
      limbs_(memory),
      slots_(8, memory)
{
}

std::uint32_t &PathCounts::slotOf(const Standing &standing)
{
    std::uint64_t hash =
        (standing.position.own * 0x9E3779B97F4A7C15U) + static_cast<std::uint16_t>(standing.lead);
    hash = ((hash ^ (hash >> 32U)) + standing.position.other) * 0xBF58476D1CE4E5B9U;
    hash = (hash ^ (hash >> 32U)) * 0x94D049BB133111EBU;
    for (std::size_t slot = hash >> 32U;; ++slot) {
        std::uint32_t &entry = slots_[slot & (slots_.size() - 1)];
        if (entry == 0 || standings_[entry - 1] == standing)
            return entry;
    }
}

/// A new standing starts with counts of 0.
std::size_t PathCounts::indexOf(const Standing &standing)
{
    if (2 * size() >= slots_.size()) {
        slots_.assign(2 * slots_.size(), 0);
        for (std::uint32_t index = 0; index < size(); ++index)
            slotOf(standings_[index]) = index + 1;
    }
    std::uint32_t &entry = slotOf(standing);
    if (entry == 0) {
        standings_.push_back(standing);
        limbs_.resize(limbs_.size() + stride_);
        entry = static_cast<std::uint32_t>(size());
    }
    return entry - 1;
}

/// Gives every count one more limb.
void PathCounts::widen()
{
    std::pmr::vector<Limb> wider(size() * (stride_ + houses_), limbs_.get_allocator());
    for (std::size_t index = 0; index < size(); ++index)
        std::ranges::copy(counts(index), &wider[index * (stride_ + houses_)]);
    limbs_ = std::move(wider);
    stride_ += houses_;
}

BigCount PathCounts::countOf(std::size_t index, House firstMove) const
{
    BigCount count;
    for (std::size_t end = stride_; end > 0; end -= houses_)
        count = (count << limbBits) + counts(index)[end - houses_ + static_cast<std::size_t>(firstMove)];
    return count;
}

void PathCounts::add(const Standing &standing, std::span<const Limb> counts)
{
    const std::size_t index = indexOf(standing);
    for (std::size_t first = 0; first < counts.size(); ++first) {
        std::uint64_t carry = counts[first];
        for (std::size_t place = first; carry != 0; place += houses_) {
            while (place >= stride_)
                widen();
            Limb &limb = limbs_[(index * stride_) + place];
            carry += limb;
            limb = static_cast<Limb>(carry);
            carry >>= limbBits;
        }
    }
}

} // namespace lab::kalah

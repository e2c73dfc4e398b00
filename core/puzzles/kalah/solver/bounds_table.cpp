#include "core/puzzles/kalah/solver/bounds_table.h"

#include <algorithm>
#include <bit>

namespace lab::kalah {

BoundsTable::BoundsTable(Budget &budget) : budget_(budget), buckets_(bucketCount(), budget.memory())
{
    if (!buckets_)
        throw std::bad_alloc();
    std::fill_n(&buckets_[0], bucketCount(), Bucket{});
}

void BoundsTable::store(Key key, ShareBounds share, std::uint64_t visits)
{
    if (key == noKey)
        return;
    auto &entries = buckets_[key >> bucketShift_].entries;
    const Entry tag = key & tagMask;
    // The work is in the highest bits, so the least entry is an empty one or else the cheapest.
    std::size_t slot = 0;
    Entry least = ~Entry{0};
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry rank = (entries[index] & tagMask) == tag ? 0 : entries[index];
        slot = rank < least ? index : slot;
        least = std::min(least, rank);
    }
    Entry &entry = entries[slot];
    ++stores_;

    Entry work = std::min<Entry>(63, static_cast<Entry>(std::bit_width(visits)));
    if ((entry & tagMask) == tag) {
        const ShareBounds known = unpack(entry);
        share = {std::max(share.lower, known.lower), std::min(share.upper, known.upper)};
        work = std::max(work, entry >> workShift);
    }
    entry = tag | (static_cast<Entry>(share.lower) << lowerShift) |
            (static_cast<Entry>(0xFF - share.upper) << upperShift) | (work << workShift);
}

void BoundsTable::growIfCrowded()
{
    // Most entries are cheap to find again, so a larger table pays only once this one overflows.
    constexpr std::size_t storesPerBucket = 5;
    if (!mayGrow_ || stores_ < bucketCount() * storesPerBucket)
        return;
    TableMemory<Bucket> larger(2 * bucketCount(), budget_.memory());
    mayGrow_ = static_cast<bool>(larger);
    if (!mayGrow_)
        return;
    for (std::size_t index = 0; index < bucketCount(); ++index) {
        if (index % 4096 == 0 && !budget_.mayContinue())
            return;
        // Each bucket splits in two by the next bit of the keys.
        larger[2 * index] = larger[(2 * index) + 1] = {};
        std::array<std::size_t, 2> used{};
        for (const Entry entry : buckets_[index].entries) {
            const std::size_t half = (entry >> (bucketShift_ - 1)) & 1U;
            larger[(2 * index) + half].entries[used[half]++] = entry;
        }
    }
    buckets_ = std::move(larger);
    --bucketShift_;
}

} // namespace lab::kalah

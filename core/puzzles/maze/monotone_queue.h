#pragma once

#include "core/base/text.h"
#include "core/timeline/step.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace lab::maze {

/// A radix heap of cells' indexes: no priority may be below the last one taken. The newest wins a tie.
class MonotoneQueue {
public:
    static constexpr unsigned indexBits = 21;

    bool empty() const { return filled_ == 0; }

    void clear()
    {
        for (; filled_ != 0; filled_ &= filled_ - 1)
            buckets_[toSize(std::countr_zero(filled_))].clear();
        last_ = 0;
    }

    void push(Cost priority, int index)
    {
        file((static_cast<std::uint64_t>(priority) << indexBits) | toSize(index));
    }

    int pop()
    {
        if (buckets_[0].empty()) {
            std::vector<std::uint64_t> &lowest = buckets_[toSize(std::countr_zero(filled_))];
            filled_ &= filled_ - 1;
            last_ = std::ranges::min(lowest) >> indexBits;
            for (const std::uint64_t entry : lowest)
                file(entry);
            lowest.clear();
        }
        const std::uint64_t entry = buckets_[0].back();
        buckets_[0].pop_back();
        filled_ -= buckets_[0].empty() ? 1U : 0U;
        return toInt(entry % (1U << indexBits));
    }

private:
    /// By the highest bit in which its priority differs from the last one taken.
    void file(std::uint64_t entry)
    {
        const std::size_t bucket = toSize(std::bit_width((entry >> indexBits) ^ last_));
        buckets_[bucket].push_back(entry);
        filled_ |= std::uint64_t{1} << bucket;
    }

    std::array<std::vector<std::uint64_t>, 65 - indexBits> buckets_;
    std::uint64_t filled_ = 0;
    std::uint64_t last_ = 0;
};

} // namespace lab::maze

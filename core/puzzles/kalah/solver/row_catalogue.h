#pragma once

#include "core/puzzles/kalah/solver/numbering.h"

#include <memory_resource>
#include <span>

namespace lab::kalah {

/// Lists the rows that have the same number of seeds, those with the least way to go first.
class RowCatalogue {
public:
    RowCatalogue(int houses, const Numbering &numbering, std::pmr::memory_resource *memory)
        : houses_(houses), numbering_(numbering), lists_(memory), ranks_(memory)
    {
    }

    /// Adds the list for one more seed, from 0 up.
    void extend();

    std::span<const Row> rowsWith(int seeds) const { return lists_[static_cast<std::size_t>(seeds)]; }
    /// The row's place in its list.
    std::size_t rankOf(Row row) const { return ranks_[numbering_.ofRow(row)]; }

    /// A run of a list in which the way to go is the same, so that no move leads from one row to another.
    using Tier = std::span<const Row>;
    std::vector<Tier> tiersWith(int seeds) const;

private:
    int houses_;
    const Numbering &numbering_;
    std::pmr::vector<std::pmr::vector<Row>> lists_;
    std::pmr::vector<std::uint32_t> ranks_;
};

} // namespace lab::kalah

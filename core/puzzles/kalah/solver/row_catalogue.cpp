#include "core/puzzles/kalah/solver/row_catalogue.h"

#include <algorithm>

namespace lab::kalah {

void RowCatalogue::extend()
{
    std::pmr::vector<Row> rows(lists_.get_allocator());
    if (lists_.empty()) {
        rows.push_back(0);
    } else {
        // Each row is made once: from the row that lacks a seed of its first house with any.
        for (const Row smaller : lists_.back()) {
            for (House house = 0; house < houses_; ++house) {
                rows.push_back(smaller + oneSeedIn(house));
                if (seedsAt(smaller, house) > 0)
                    break;
            }
        }
    }
    std::ranges::stable_sort(rows, {}, [this](Row row) { return wayToGo(row, houses_); });

    ranks_.resize(ranks_.size() + rows.size());
    for (std::uint32_t rank = 0; rank < rows.size(); ++rank)
        ranks_[numbering_.ofRow(rows[rank])] = rank;
    lists_.push_back(std::move(rows));
}

std::vector<RowCatalogue::Tier> RowCatalogue::tiersWith(int seeds) const
{
    std::vector<Tier> tiers;
    for (std::span<const Row> rest = rowsWith(seeds); !rest.empty();
         rest = rest.subspan(tiers.back().size())) {
        const int way = wayToGo(rest.front(), houses_);
        tiers.emplace_back(rest.begin(), std::ranges::partition_point(
                                             rest, [&](Row row) { return wayToGo(row, houses_) == way; }));
    }
    return tiers;
}

} // namespace lab::kalah

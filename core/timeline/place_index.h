#pragma once

#include "core/base/prefetch.h"
#include "core/timeline/step_store.h"

#include <array>

namespace lab {

/// Tells which node stood on a place at any step, so that a board can be painted without a replay.
class PlaceIndex {
public:
    /// When a place was first reached and first visited: all that a board seen from afar needs.
    struct Firsts {
        StepIndex reached = never;
        StepIndex visited = never;
    };

    /// With a count of 0 nothing is kept, for puzzles whose board shows one node at a time.
    explicit PlaceIndex(std::size_t placeCount) : pages_((placeCount + pageSize - 1) / pageSize) {}

    /// Starts to fetch what append will need.
    void expect(Place place) const { prefetch(find(place)); }
    void append(const Step &step, StepIndex now);

    Firsts firsts(Place place) const
    {
        const Entry *entry = find(place);
        return entry != nullptr ? entry->firsts : Firsts{};
    }

    /// The last node made on `place` up to step `cursor`.
    NodeId latest(const StepStore &store, Place place, StepIndex cursor) const;

    std::size_t bytes() const;

private:
    struct Entry {
        Firsts firsts;
        NodeId first = NodeId::None;
        /// One more than the index of the place's later nodes, or 0.
        std::uint32_t repeats = 0;
    };

    static constexpr std::size_t pageSize = 1024;
    using Page = std::array<Entry, pageSize>;

    const Entry *find(Place place) const
    {
        const std::size_t page = indexOf(place) / pageSize;
        return page < pages_.size() && pages_[page] != nullptr ? &(*pages_[page])[indexOf(place) % pageSize]
                                                               : nullptr;
    }

    ChunkedArray<Page> usedPages_;
    std::vector<Page *> pages_;
    std::vector<std::vector<NodeId>> repeats_;
};

} // namespace lab

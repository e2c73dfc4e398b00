#include "core/timeline/place_index.h"

#include <algorithm>

namespace lab {

void PlaceIndex::append(const Step &step, StepIndex now)
{
    const Effect effect = step.effect();
    if (pages_.empty() || (effect != Effect::Plant && effect != Effect::Generate && effect != Effect::Visit))
        return;
    Page *&page = pages_[indexOf(step.place) / pageSize];
    if (page == nullptr)
        page = &usedPages_.append({});
    Entry &entry = (*page)[indexOf(step.place) % pageSize];

    if (effect == Effect::Visit) {
        entry.firsts.visited = std::min(entry.firsts.visited, now);
    } else if (entry.first == NodeId::None) {
        entry.first = step.node;
        entry.firsts.reached = now;
    } else {
        if (entry.repeats == 0) {
            repeats_.emplace_back();
            entry.repeats = static_cast<std::uint32_t>(repeats_.size());
        }
        repeats_[entry.repeats - 1].push_back(step.node);
    }
}

NodeId PlaceIndex::latest(const StepStore &store, Place place, StepIndex cursor) const
{
    const Entry *entry = find(place);
    if (entry == nullptr || entry->firsts.reached > cursor)
        return NodeId::None;
    if (entry->repeats == 0)
        return entry->first;
    const std::vector<NodeId> &later = repeats_[entry->repeats - 1];
    const auto after = std::ranges::upper_bound(later, cursor, {}, [&](NodeId id) { return store.born(id); });
    return after == later.begin() ? entry->first : *(after - 1);
}

std::size_t PlaceIndex::bytes() const
{
    std::size_t total = usedPages_.bytes() + (pages_.size() * sizeof(void *)) +
                        (repeats_.capacity() * sizeof(std::vector<NodeId>));
    for (const auto &later : repeats_)
        total += later.capacity() * sizeof(NodeId);
    return total;
}

} // namespace lab

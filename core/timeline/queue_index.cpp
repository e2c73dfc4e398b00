#include "core/timeline/queue_index.h"

#include <algorithm>

namespace lab {
namespace {
bool waitsAfter(const StepStore &store, NodeId node, StepIndex cursor)
{
    const StepIndex born = store.born(node);
    return born <= cursor && cursor < store.taken(node) && store.event(born) != Event::AddGoal;
}
} // namespace

QueueIndex::Rank QueueIndex::rankOf(const StepStore &store, NodeId id) const
{
    const TreeNode node = store.node(id);
    const Ties ties = store.discipline() == Discipline::Queue ? Ties::Oldest : ties_;
    return {priorityOf(store.discipline(), node.g, node.h), node.side,
            tieKey(ties, id, [&] { return nameRank_(node.place); }), id};
}

auto QueueIndex::goesLater(const StepStore &store) const
{
    return [this, &store](NodeId a, NodeId b) { return rankOf(store, a) > rankOf(store, b); };
}

void QueueIndex::refresh(const StepStore &store)
{
    std::vector<NodeId> &best = keyframes_.back();
    best.clear();
    if (store.discipline() == Discipline::Queue) {
        while (firstWaiting_ < firstRecent_ && store.taken(NodeId{firstWaiting_}) != never)
            ++firstWaiting_;
        for (std::uint32_t id = firstWaiting_; id < firstRecent_ && best.size() < headSize; ++id) {
            if (store.taken(NodeId{id}) == never)
                best.push_back(NodeId{id});
        }
        return;
    }
    while (!waiting_.empty() && best.size() < headSize) {
        std::ranges::pop_heap(waiting_, goesLater(store));
        if (store.taken(waiting_.back()) == never)
            best.push_back(waiting_.back());
        waiting_.pop_back();
    }
    for (const NodeId node : best) {
        waiting_.push_back(node);
        std::ranges::push_heap(waiting_, goesLater(store));
    }
}

void QueueIndex::closeBlock(const StepStore &store)
{
    refresh(store);
    keyframes_.emplace_back();
    for (; firstRecent_ < store.nodeCount(); ++firstRecent_) {
        if (store.discipline() != Discipline::Queue && store.taken(NodeId{firstRecent_}) == never) {
            waiting_.push_back(NodeId{firstRecent_});
            std::ranges::push_heap(waiting_, goesLater(store));
        }
    }
}

std::vector<NodeId> QueueIndex::head(const StepStore &store, StepIndex cursor, std::size_t count) const
{
    std::vector<Rank> candidates;
    const auto consider = [&](NodeId node) {
        if (waitsAfter(store, node, cursor))
            candidates.push_back(rankOf(store, node));
    };
    std::ranges::for_each(keyframes_[static_cast<std::size_t>(cursor / blockSize)], consider);

    const StepIndex begin = cursor - (cursor % blockSize);
    const StepIndex end = std::min(begin + blockSize, store.size());
    for (StepIndex index = begin; index < end; ++index) {
        const Effect effect = effectOf(store.event(index));
        if (effect == Effect::Plant || effect == Effect::Generate) {
            consider(store.step(index).node);
        } else if (effect == Effect::Visit || effect == Effect::Discard) {
            if (const NodeId node = store.step(index).node; store.born(node) < begin)
                consider(node);
        }
    }

    std::vector<Rank> best(std::min({count, headSize, candidates.size()}));
    std::ranges::partial_sort_copy(candidates, best);
    std::vector<NodeId> nodes(best.size());
    std::ranges::transform(best, nodes.begin(), &Rank::node);
    return nodes;
}

std::size_t QueueIndex::bytes() const
{
    return ((keyframes_.size() * headSize) + waiting_.capacity()) * sizeof(NodeId);
}

} // namespace lab

#include "core/timeline/timeline.h"

#include <algorithm>

namespace lab {

Timeline::Timeline(const Shape &shape)
    : store_(shape.discipline), queue_(shape.ties, shape.nameRank), places_(shape.placeCount)
{
}

void Timeline::append(std::span<const Step> steps)
{
    const bool queued = discipline() != Discipline::Stack;
    for (const Step &step : steps) {
        const StepIndex now = size();
        if (now % blockSize == 0) {
            keyframes_.push_back(end_);
            if (queued && now > 0)
                queue_.closeBlock(store_);
        }
        store_.append(step);
        places_.append(step, now);
        advance(end_, step, now);
        if (step.event == Event::Goal || step.event == Event::AddGoal)
            goalSteps_.push_back(now);
    }
    if (queued)
        queue_.refresh(store_);
}

void Timeline::advance(Standing &standing, const Step &step, StepIndex index) const
{
    standing.tally.apply(step.event, discipline());
    switch (step.effect()) {
    case Effect::Plant:
        if (step.side != Side::Backward) {
            standing.root = step.node;
            standing.current = NodeId::None;
        }
        break;
    case Effect::Visit: standing.current = step.node; break;
    case Effect::Leave: standing.current = store_.parent(step.node); break;
    case Effect::Remark: standing.bound = index; break;
    case Effect::Generate:
    case Effect::Prune:
    case Effect::Discard:
    case Effect::End: break;
    }
}

std::size_t Timeline::bytes() const
{
    return store_.bytes() + queue_.bytes() + places_.bytes() + (keyframes_.capacity() * sizeof(Standing)) +
           (goalSteps_.capacity() * sizeof(StepIndex));
}

NodeState Timeline::stateOf(const TreeNode &node, StepIndex cursor) const
{
    if (cursor < node.born)
        return NodeState::Unborn;
    if (cursor < node.taken)
        return event(node.born) == Event::AddGoal ? NodeState::Goal : NodeState::Waiting;
    if (event(node.taken) == Event::Goal)
        return NodeState::Goal;
    if (effectOf(event(node.taken)) == Effect::Discard)
        return NodeState::Discarded;
    return discipline() == Discipline::Stack && cursor < node.finished ? NodeState::OnStack
                                                                       : NodeState::Visited;
}

Standing Timeline::standing(StepIndex cursor) const
{
    Standing standing = keyframes_[static_cast<std::size_t>(cursor / blockSize)];
    for (StepIndex index = cursor - (cursor % blockSize); index <= cursor; ++index)
        advance(standing, step(index), index);
    return standing;
}

std::optional<StepIndex> Timeline::causeOf(StepIndex index) const
{
    const Step effect = step(index);
    if (effect.event == Event::OverBound || effect.event == Event::Kill || effect.event == Event::DepthLimit)
        return standing(index).bound;
    if (effect.event == Event::CutOff)
        return effect.other == NodeId::None ? store_.taken(effect.node) : store_.node(effect.other).finished;
    switch (effect.effect()) {
    case Effect::Generate: return store_.taken(effect.other);
    case Effect::Visit: return store_.born(effect.node);
    case Effect::Leave: return store_.taken(effect.node);
    case Effect::Prune:
    case Effect::Discard:
    case Effect::Remark:
        if (effect.other != NodeId::None)
            return store_.born(effect.other);
        break;
    case Effect::Plant:
    case Effect::End: break;
    }
    return std::nullopt;
}

std::vector<NodeId> Timeline::frontier(StepIndex cursor, std::size_t count) const
{
    if (discipline() != Discipline::Stack)
        return queue_.head(store_, cursor, count);

    // An ending changes nothing, so the stack is as the step before left it.
    const Step last = step(cursor > 0 && step(cursor).effect() == Effect::End ? cursor - 1 : cursor);
    const bool pushed = last.effect() == Effect::Plant || last.effect() == Effect::Generate;
    std::vector<NodeId> nodes;
    for (NodeId id = pushed ? last.node : standing(cursor).current;
         id != NodeId::None && nodes.size() < std::min(count, QueueIndex::headSize); id = store_.parent(id))
        nodes.push_back(id);
    return nodes;
}

std::vector<TreeNode> Timeline::pathTo(NodeId node, std::size_t count) const
{
    std::vector<TreeNode> path;
    for (NodeId id = node; id != NodeId::None && path.size() < count; id = path.back().parent)
        path.push_back(store_.node(id));
    std::ranges::reverse(path);
    return path;
}

std::vector<StepIndex> Timeline::successorSteps(NodeId node, StepIndex cursor, std::size_t count) const
{
    std::vector<StepIndex> found;
    StepIndex index = store_.taken(node);
    if (index > cursor || !expands(event(index)))
        return found;
    while (index < cursor && found.size() < count) {
        const Step next = step(++index);
        if (next.effect() == Effect::Generate) {
            found.push_back(index);
            // Under a stack, the child's whole subtree comes before its next sibling.
            if (discipline() == Discipline::Stack)
                index = store_.node(next.node).finished;
        } else if (next.effect() == Effect::Prune) {
            found.push_back(index);
        } else if (next.event != Event::Bound && next.event != Event::Meet && next.event != Event::Kill) {
            break;
        }
    }
    return found;
}

StepIndex Timeline::stepOfVisit(std::uint64_t visit) const
{
    const auto visitsBefore = [](const Standing &standing) { return standing.tally.counts.visited; };
    const auto block = std::ranges::upper_bound(keyframes_, visit, {}, visitsBefore) - 1;
    std::uint64_t seen = visitsBefore(*block);
    for (auto index = static_cast<StepIndex>(block - keyframes_.begin()) * blockSize; index < size();
         ++index) {
        if (effectOf(event(index)) == Effect::Visit && seen++ == visit)
            return index;
    }
    return never;
}

} // namespace lab

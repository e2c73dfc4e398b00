#include "core/timeline/step_store.h"

#include <utility>

namespace lab {
namespace {
/// A node with this many unfinished children stops counting them, and is never folded.
constexpr std::uint16_t tooManyChildren = std::numeric_limits<std::uint16_t>::max();
} // namespace

void StepStore::append(const Step &step)
{
    const StepIndex now = size();
    steps_.append(PackedStep{step.event, step.side, step.accuracy, 0, step.node, step.other, step.place,
                             pack(step.value)});
    switch (step.effect()) {
    case Effect::Plant:
    case Effect::Generate: addNode(step, now); break;
    case Effect::Visit:
        nodes_[indexOf(step.node)].taken = now;
        if (discipline_ != Discipline::Stack) {
            const NodeId previous = std::exchange(expanding_, step.node);
            if (previous != NodeId::None && unfinishedChildren(previous) == 0)
                finish(previous, now);
        }
        break;
    case Effect::Discard: nodes_[indexOf(step.node)].taken = now; [[fallthrough]];
    case Effect::Leave: finish(step.node, now); break;
    case Effect::Prune:
    case Effect::Remark:
    case Effect::End: break;
    }
}

Step StepStore::step(StepIndex index) const
{
    const PackedStep &stored = packed(index);
    Step step{stored.event, stored.side,  stored.accuracy,     stored.node,
              stored.other, stored.place, unpack(stored.value)};
    if (step.effect() == Effect::Plant || step.effect() == Effect::Generate)
        step.estimate = unpack(nodes_[indexOf(step.node)].h);
    return step;
}

TreeNode StepStore::node(NodeId id) const
{
    const PackedNode &node = nodes_[indexOf(id)];
    const PackedStep &birth = packed(node.born);
    return {id,         birth.other,         birth.place,     birth.side,
            node.depth, unpack(birth.value), unpack(node.h),  node.born,
            node.taken, node.finished,       node.descendants};
}

std::uint16_t &StepStore::unfinishedChildren(NodeId id)
{
    return steps_[static_cast<std::size_t>(born(id))].unfinishedChildren;
}

StepStore::PackedCost StepStore::pack(Cost cost)
{
    if (std::abs(cost) <= std::numeric_limits<std::int32_t>::max() / 2)
        return PackedCost{static_cast<std::int32_t>(2 * cost)};
    if (std::abs(cost) == unbounded)
        return PackedCost{cost > 0 ? 1 : -1};
    wideCosts_.append(cost);
    return PackedCost{static_cast<std::int32_t>((2 * wideCosts_.size()) + 1)};
}

Cost StepStore::unpack(PackedCost cost) const
{
    const auto bits = static_cast<std::int32_t>(cost);
    if (bits % 2 == 0)
        return bits / 2;
    return bits <= 1 ? bits * unbounded : wideCosts_[static_cast<std::size_t>((bits / 2) - 1)];
}

void StepStore::addNode(const Step &step, StepIndex now)
{
    std::int32_t depth = 0;
    if (step.other != NodeId::None) {
        depth = nodes_[indexOf(step.other)].depth + 1;
        if (std::uint16_t &children = unfinishedChildren(step.other); children != tooManyChildren)
            ++children;
    }
    nodes_.append({now, never, never, 0, depth, pack(step.estimate)});
}

void StepStore::finish(NodeId id, StepIndex now)
{
    // Under a queue nothing announces that a subtree is done, so the last child to finish tells its parent.
    while (true) {
        nodes_[indexOf(id)].finished = now;
        const NodeId above = parent(id);
        if (above == NodeId::None)
            return;
        nodes_[indexOf(above)].descendants += nodes_[indexOf(id)].descendants + 1;
        std::uint16_t &children = unfinishedChildren(above);
        if (children != tooManyChildren)
            --children;
        if (children > 0 || above == expanding_ || discipline_ == Discipline::Stack)
            return;
        id = above;
    }
}

} // namespace lab

#pragma once

#include "core/timeline/chunked_array.h"
#include "core/timeline/counts.h"

#include <span>

namespace lab {

/// A node of the recorded search tree, with the steps at which it changed.
struct TreeNode {
    NodeId id = NodeId::None;
    NodeId parent = NodeId::None;
    Place place{};
    Side side = Side::Forward;
    std::int32_t depth = 0;
    Cost g = 0;
    Cost h = 0;
    StepIndex born = never;
    /// When it was visited or discarded.
    StepIndex taken = never;
    /// When it and everything below it was done with.
    StepIndex finished = never;
    /// The number of nodes below it, once it is finished.
    std::uint32_t descendants = 0;
};

/// The steps of a run and the tree that they grow, packed: 20 bytes a step and 24 more a node.
class StepStore {
public:
    explicit StepStore(Discipline discipline) : discipline_(discipline) {}

    /// Each of the steps but a pruning must then be given to growTree, in order.
    void append(std::span<const Step> steps);
    void growTree(const Step &step, StepIndex now);

    StepIndex size() const { return static_cast<StepIndex>(steps_.size()); }
    std::size_t nodeCount() const { return nodes_.size(); }
    std::size_t bytes() const { return steps_.bytes() + nodes_.bytes() + wideCosts_.bytes(); }
    Discipline discipline() const { return discipline_; }

    Step step(StepIndex index) const;
    Event event(StepIndex index) const { return packed(index).event; }
    TreeNode node(NodeId id) const;
    NodeId parent(NodeId id) const { return nodes_[indexOf(id)].parent; }
    StepIndex born(NodeId id) const { return nodes_[indexOf(id)].born; }
    StepIndex taken(NodeId id) const { return nodes_[indexOf(id)].taken; }

private:
    /// Twice a cost that is small enough, or else an odd number: ±1 for ±∞, or an index among the wide ones.
    enum class PackedCost : std::int32_t {};

    struct PackedStep {
        Event event;
        Side side;
        Accuracy accuracy;
        NodeId node;
        /// A step that makes a node keeps the node's packed h here, and the node keeps its parent, so that
        /// a walk up the tree reads nodes alone.
        NodeId other;
        Place place;
        PackedCost value;
    };

    /// What the step that made the node does not already say.
    struct PackedNode {
        StepIndex born;
        StepIndex taken;
        /// Until it is finished, -1 less the number of its unfinished children.
        StepIndex finished;
        std::uint32_t descendants;
        std::int32_t depth;
        NodeId parent;
    };

    const PackedStep &packed(StepIndex index) const { return steps_[static_cast<std::size_t>(index)]; }

    PackedCost pack(Cost cost)
    {
        constexpr Cost largest = std::numeric_limits<std::int32_t>::max() / 2;
        return cost >= -largest && cost <= largest ? PackedCost{static_cast<std::int32_t>(2 * cost)}
                                                   : packWide(cost);
    }

    PackedCost packWide(Cost cost);
    Cost unpack(PackedCost cost) const;
    void finish(NodeId id, StepIndex now);

    Discipline discipline_;
    ChunkedArray<PackedStep> steps_;
    ChunkedArray<PackedNode> nodes_;
    ChunkedArray<Cost> wideCosts_;
    /// Under a queue, the node that may still get children.
    NodeId expanding_ = NodeId::None;
};

} // namespace lab

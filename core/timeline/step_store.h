#pragma once

#include "core/timeline/chunked_array.h"
#include "core/timeline/counts.h"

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

    void append(const Step &step);

    StepIndex size() const { return static_cast<StepIndex>(steps_.size()); }
    std::size_t nodeCount() const { return nodes_.size(); }
    std::size_t bytes() const { return steps_.bytes() + nodes_.bytes() + wideCosts_.bytes(); }
    Discipline discipline() const { return discipline_; }

    Step step(StepIndex index) const;
    Event event(StepIndex index) const { return packed(index).event; }
    TreeNode node(NodeId id) const;
    NodeId parent(NodeId id) const { return packed(born(id)).other; }
    StepIndex born(NodeId id) const { return nodes_[indexOf(id)].born; }
    StepIndex taken(NodeId id) const { return nodes_[indexOf(id)].taken; }

private:
    /// Twice a cost that is small enough, or else an odd number: ±1 for ±∞, or an index among the wide ones.
    enum class PackedCost : std::int32_t {};

    struct PackedStep {
        Event event;
        Side side : 4;
        Accuracy accuracy : 4;
        /// Of the node that this step made. It lives here because these two bytes are otherwise padding.
        std::uint16_t unfinishedChildren;
        NodeId node;
        NodeId other;
        Place place;
        PackedCost value;
    };

    /// What the step that made the node does not already say.
    struct PackedNode {
        StepIndex born;
        StepIndex taken;
        StepIndex finished;
        std::uint32_t descendants;
        std::int32_t depth;
        PackedCost h;
    };

    const PackedStep &packed(StepIndex index) const { return steps_[static_cast<std::size_t>(index)]; }
    std::uint16_t &unfinishedChildren(NodeId id);
    PackedCost pack(Cost cost);
    Cost unpack(PackedCost cost) const;
    void addNode(const Step &step, StepIndex now);
    void finish(NodeId id, StepIndex now);

    Discipline discipline_;
    ChunkedArray<PackedStep> steps_;
    ChunkedArray<PackedNode> nodes_;
    ChunkedArray<Cost> wideCosts_;
    /// Under a queue, the node that may still get children.
    NodeId expanding_ = NodeId::None;
};

} // namespace lab

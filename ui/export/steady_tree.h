#pragma once

#include "ui/paint/viewport.h"
#include "ui/views/tree/tree_layout.h"

namespace lab {

/// The search tree for a series of frames. Where the tree as it ends fits the area, every node has its
/// final place from the start and the tree grows without moving. A larger tree keeps one scale, and is
/// folded and followed as in the window.
class SteadyTree {
public:
    struct Framed {
        TreeLayout layout;
        Viewport view;
    };

    /// `steps` are those that will be asked for, in order.
    SteadyTree(RunPtr run, std::vector<StepIndex> steps, const QRectF &area);

    Framed at(StepIndex step);

private:
    /// The tree at the last frame of one round of the search.
    struct Plan {
        TreeOptions options;
        TreeLayout layout;
    };

    /// Null if that tree is too large.
    const Plan *planFor(const Moment &moment);
    Framed following(const Moment &moment) const;
    Viewport wholeView(const QRectF &bounds) const;

    RunPtr run_;
    std::vector<StepIndex> steps_;
    QRectF area_;
    /// By the root of the round.
    std::map<NodeId, std::optional<Plan>> plans_;
};

} // namespace lab

#include "ui/export/steady_tree.h"

#include "ui/export/pictures.h"

namespace lab {
namespace {

/// Below this, a tree's text cannot be read on a slide.
constexpr qreal leastSlideTreeScale = 0.75;
constexpr qreal mostSlideTreeScale = 1.65;
constexpr qreal followedTreeScale = 1.3;

/// What tells an item from the others, whatever the step.
std::pair<NodeId, StepIndex> identityOf(const TreeItem &item)
{
    return {item.node, item.kind == TreeItem::Kind::Node ? never : item.step};
}

bool isWholeTree(const TreeLayout &layout)
{
    return std::ranges::all_of(layout.items, [](const TreeItem &item) {
        return item.kind == TreeItem::Kind::Node || item.kind == TreeItem::Kind::Pruned;
    });
}

/// Moves each item to its place in the plan. A pruned move for which the plan has no room is left out, unless
/// the step is about it: that one stands between the levels, just below its parent.
TreeLayout pinnedToPlan(const TreeLayout &layout, const TreeLayout &plan)
{
    std::map<std::pair<NodeId, StepIndex>, QPointF> places;
    for (const TreeItem &item : plan.items)
        places.emplace(identityOf(item), item.box.center());
    TreeLayout pinned{layout.setup, {}, plan.bounds};
    std::vector<std::optional<std::size_t>> newIndices;
    for (TreeItem item : layout.items) {
        const auto place = places.find(identityOf(item));
        newIndices.emplace_back();
        item.parent = item.parent ? newIndices[*item.parent] : std::nullopt;
        if (place != places.end())
            item.box.moveCenter(place->second);
        else if (item.highlighted && item.parent)
            item.box.moveTopLeft(pinned.items[*item.parent].box.bottomRight() + QPointF(-2, 1));
        else
            continue;
        newIndices.back() = pinned.items.size();
        item.children.clear();
        pinned.items.push_back(std::move(item));
    }
    return pinned;
}

} // namespace

SteadyTree::SteadyTree(RunPtr run, std::vector<StepIndex> steps, const QRectF &area)
    : run_(std::move(run)), steps_(std::move(steps)), area_(area)
{
}

SteadyTree::Framed SteadyTree::at(StepIndex step)
{
    const Moment moment(*run_, step);
    const Plan *plan = planFor(moment);
    if (plan == nullptr)
        return following(moment);
    return {pinnedToPlan(layOutTree(moment, plan->options), plan->layout), wholeView(plan->layout.bounds)};
}

const SteadyTree::Plan *SteadyTree::planFor(const Moment &moment)
{
    const auto [entry, isNew] = plans_.try_emplace(moment.standing.root);
    std::optional<Plan> &plan = entry->second;
    if (isNew) {
        const auto nextRound = std::partition_point(
            std::ranges::upper_bound(steps_, moment.cursor), steps_.end(),
            [&](StepIndex step) { return run_->timeline().standing(step).root == moment.standing.root; });
        const Moment last(*run_, *std::prev(nextRound));
        for (const bool showPruned : {true, false}) {
            const TreeOptions options{
                .foldFinished = false, .showPruned = showPruned, .budget = exportedTreeBudget};
            TreeLayout layout = layOutTree(last, options);
            layout.bounds.adjust(0, 0, 10, 10);
            if (!plan && !layout.items.empty() && isWholeTree(layout) &&
                wholeView(layout.bounds).scale >= leastSlideTreeScale)
                plan = {options, layout};
        }
    }
    return plan ? &*plan : nullptr;
}

Viewport SteadyTree::wholeView(const QRectF &bounds) const
{
    Viewport view = Viewport::fitting(bounds, area_);
    view.scale = std::min(view.scale, mostSlideTreeScale);
    return view;
}

SteadyTree::Framed SteadyTree::following(const Moment &moment) const
{
    TreeLayout layout = layOutTree(moment, {});
    const QRectF bounds = layout.bounds;
    const QPointF focus = layout.focus ? layout.items[*layout.focus].box.center() : bounds.center();
    const QSizeF half = area_.size() / followedTreeScale / 2;
    const qreal slack = std::max(0.0, (bounds.width() / 2) - half.width());
    // The root stays at the top until the current node would drop out of sight.
    const QPointF centre(std::clamp(focus.x(), bounds.center().x() - slack, bounds.center().x() + slack),
                         std::max(bounds.top() + half.height(), focus.y() + 90 - half.height()));
    return {std::move(layout), {area_, centre, followedTreeScale}};
}

} // namespace lab

#include "ui/boardkit/state_painter.h"

#include "core/base/text.h"
#include "core/run/names.h"

namespace lab {
namespace {

constexpr QRectF shownStateArea(0, 0, 6, 5);
constexpr QRectF shownNameArea(1.5, 5.3, 3, 0.7);

ShownNode solutionNodeOf(const Scene &scene, const Moment &ending, std::span<const Move> moves)
{
    const States &states = ending.run->states();
    const std::optional<std::vector<Move>> &all = ending.ending()->answer.moves;
    const bool whole = all && moves.size() == all->size();
    return {states.after(states.start(), moves),
            scene.replay && !moves.empty() ? std::optional(moves.back()) : std::nullopt,
            Text::tr("%n move(s)", nullptr, toInt(moves.size())),
            whole ? Marker::Solution : Marker::Current,
            false,
            moves.size()};
}

} // namespace

ShownNode shownNodeOf(const Scene &scene)
{
    ShownNode start{.state = scene.setup->states()->start(), .name = Text::tr("start")};
    if (scene.byHand && !scene.byHand->empty())
        return {scene.setup->states()->after(start.state, *scene.byHand),
                scene.byHand->back(),
                Text::tr("%n move(s)", nullptr, toInt(scene.byHand->size())),
                Marker::Current,
                false,
                scene.byHand->size()};
    // For a moment after an edit, the run is still that of the set-up before.
    if (!scene.moment || !(scene.moment->run->states().start() == start.state))
        return start;
    // A run with no steps is always at its end, where the goal would hide what is to be solved.
    if (const auto moves = scene.algorithm->hasSteps() || scene.replay ? scene.solution() : std::nullopt)
        return solutionNodeOf(scene, *scene.moment, *moves);
    const Moment &moment = *scene.moment;
    const Step &step = moment.step;
    if (step.node == NodeId::None)
        return start;
    const TreeNode node = moment.timeline().node(step.node);
    const bool pruned = step.effect() == Effect::Prune;
    return {pruned ? moment.run->stateAfter(step.node, step.place) : moment.run->stateAt(step.node),
            attemptOf(moment) ? std::optional(step.place) : std::nullopt,
            subjectName(*moment.run, step),
            pruned ? Marker::Discarded : markerOf(moment, node),
            pruned,
            toSize(node.depth) + (pruned ? 1 : 0)};
}

Viewport StatePainter::fit(const Scene & /*scene*/, const QRectF &area, const QFont & /*font*/) const
{
    return Viewport::fitting(shownStateArea.united(shownNameArea).adjusted(-0.3, -0.3, 0.3, 0.3), area);
}

void StatePainter::paint(QPainter &painter, const Scene &scene, const Viewport &view) const
{
    const ShownNode shown = shownNodeOf(scene);
    paintThumbnail(painter, *scene.setup, shown.state, view.map(shownStateArea));
    drawMarker(painter, view.map(shownNameArea), shown.marker, shown.name, view.scale * 0.4);
}

} // namespace lab

#include "ui/boardkit/match/shown_line.h"

#include "core/base/text.h"
#include "core/families/game/reading.h"
#include "core/run/names.h"

namespace lab {

ShownLine::ShownLine(const Scene &scene) : phase(scene.movePhase)
{
    if (scene.replay) {
        const std::span<const Place> line =
            scene.otherLine ? *scene.otherLine : scene.solution().value_or(std::span<const Place>());
        moves.assign(line.begin(), line.begin() + toInt(std::min(*scene.replay, line.size())));
        phase = moves.empty() ? 1 : scene.phase;
        isAtRest = false;
        return;
    }
    if (!scene.moment)
        return;
    const Moment &moment = *scene.moment;
    if (const Outcome *ending = moment.ending()) {
        // A run without steps is at its end from the first, and that must not give the answer away.
        if (moment.cursor == 0 && scene.setup->keepsAnswerBack())
            return;
        scores = rootScores(moment);
        if (const auto &line = ending->answer.moves; line && !line->empty())
            best = line->front();
        return;
    }
    const NodeId node = moment.subject() == NodeId::None ? moment.standing.root : moment.subject();
    if (moment.cursor == 0 || node == NodeId::None)
        return;
    isAtRest = false;
    moves = lineTo(moment.timeline(), node);
    phase = moment.step.effect() == Effect::Generate ? scene.phase : 1;
    scores = scoresBelow(moment, node);
    if (moment.step.event == Event::CutOff)
        cut = moment.step.place;
    if (const NodeId child =
            scores.empty() ? NodeId::None : readNode(moment, moment.timeline().node(node)).best;
        child != NodeId::None)
        best = moment.timeline().node(child).place;
}

} // namespace lab

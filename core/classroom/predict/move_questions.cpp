#include "core/base/text.h"
#include "core/classroom/predict/question_kinds.h"
#include "core/puzzles/graph/graph_setup.h"
#include "core/puzzles/knight/knight_setup.h"
#include "core/puzzles/queens/queens_setup.h"
#include "core/run/names.h"

namespace lab::predict {
namespace {

constexpr std::size_t mostSuccessors = 4096;

std::vector<Place> knightMovesFrom(const KnightSetup &setup, Place place)
{
    std::vector<Place> moves;
    const Square from = setup.size.squareOf(place);
    for (const Square leap : knightLeaps) {
        if (const Square to{from.file + leap.file, from.rank + leap.rank}; setup.isFree(to))
            moves.push_back(setup.size.placeOf(to));
    }
    return moves;
}

/// The recording lacks the moves that a search never came back to try, so the rules are asked where they can
/// be.
std::vector<Place> movesFromNode(const Run &run, const TreeNode &node)
{
    if (const auto *knight = dynamic_cast<const KnightSetup *>(run.job().setup.get()))
        return knightMovesFrom(*knight, node.place);
    std::vector<Place> moves;
    if (const auto *drawn = dynamic_cast<const GraphSetup *>(run.job().setup.get())) {
        for (const GraphEdge &edge : drawn->graph.edges) {
            if (edge.from == node.place || (edge.to == node.place && !drawn->graph.directed))
                moves.push_back(edge.from == node.place ? edge.to : edge.from);
        }
        return moves;
    }
    const Timeline &timeline = run.timeline();
    for (const StepIndex step : timeline.successorSteps(node.id, timeline.size() - 1, mostSuccessors))
        moves.push_back(timeline.step(step).place);
    return moves;
}

bool standsOnPath(const Moment &moment, Place place)
{
    const NodeId id = moment.timeline().latestAt(place, moment.cursor);
    return id != NodeId::None && moment.timeline().node(id).finished > moment.cursor;
}

Judgement faultByWarnsdorff(const Moment &moment, const Choice &answer, Place chosen, Place taken)
{
    const auto onward = [&](Place from) {
        return std::ranges::count_if(knightMovesFrom(static_cast<const KnightSetup &>(moment.setup()), from),
                                     [&](Place next) { return !standsOnPath(moment, next); });
    };
    return {onward(chosen) == onward(taken) ? Mark::Tie : Mark::Wrong,
            fill(Text::tr("%1 has %n onward move(s).", nullptr, toInt(onward(chosen))), answer.label)};
}

} // namespace

std::optional<Question> askNextMove(const Run &run, StepIndex at)
{
    const Timeline &timeline = run.timeline();
    if (timeline.event(at) != Event::Expand && timeline.event(at) != Event::Backtrack)
        return std::nullopt;
    StepIndex reveal = at + 1;
    while (reveal + 1 < timeline.size() && effectOf(timeline.event(reveal)) == Effect::Prune)
        ++reveal;
    const Step decision = timeline.step(reveal);
    const bool backtracks = decision.event == Event::Backtrack;
    if (!backtracks && decision.effect() != Effect::Generate)
        return std::nullopt;

    const Moment moment(run, at);
    const TreeNode node = timeline.node(moment.standing.current);
    const bool placesQueens = &moment.setup().puzzle() == &queensPuzzle;
    const auto choiceAt = [&](Place place) { return Choice{lastMoveName(run, node.id, place), {}, place}; };
    std::vector<Choice> others;
    for (const Place place : placesQueens ? queenCandidates(moment, decision) : movesFromNode(run, node))
        others.push_back(choiceAt(place));
    if (others.empty())
        return std::nullopt;

    Question question{
        Question::Kind::NextMove, at, reveal,
        placesQueens ? queenQuestion(moment, decision)
                     : fill(Text::tr("The search is at %1. Where does it go next?"), nodeName(run, node.id))};
    offer(question, backtracks ? others.front() : choiceAt(decision.place), others, byLabel);
    if (moment.algorithm().does(Trait::Backtracks))
        question.choices.push_back({Text::tr("Backtrack")});
    if (backtracks)
        question.right = question.choices.size() - 1;
    return question.choices.size() < 2 ? std::nullopt : std::optional(question);
}

Judgement faultInMove(const Run &run, const Question &question, const Choice &answer)
{
    if (!answer.place)
        return {Mark::Wrong, Text::tr("There is still a move to try.")};
    const Place chosen = *answer.place;
    const Timeline &timeline = run.timeline();
    const Moment moment(run, question.at);
    const TreeNode node = timeline.node(moment.standing.current);
    for (const StepIndex step : timeline.successorSteps(node.id, question.reveal - 1, mostSuccessors)) {
        if (timeline.step(step).place == chosen)
            return {Mark::Wrong, effectOf(timeline.event(step)) == Effect::Prune
                                     ? Moment(run, step).sentence()
                                     : fill(Text::tr("%1 was already tried from here, in step %2."),
                                            answer.label, grouped(toSize(step)))};
    }
    const Step decision = timeline.step(question.reveal);
    if (&moment.setup().puzzle() == &queensPuzzle)
        return faultInQueen(moment, decision, chosen);
    if (std::ranges::count(movesFromNode(run, node), chosen) == 0)
        return {Mark::Wrong,
                fill(Text::tr("No move leads from %1 to %2."), nodeName(run, node.id), answer.label)};
    if (const NodeId known = timeline.latestAt(chosen, question.at);
        standsOnPath(moment, chosen) || (known != NodeId::None && moment.algorithm().does(Trait::Marks)))
        return {Mark::Wrong, fill(Text::tr("%1 was already visited in step %2."), answer.label,
                                  grouped(toSize(timeline.node(known).taken)))};
    if (decision.event == Event::Backtrack)
        return {Mark::Wrong, {}};
    if (moment.algorithm().name == "warnsdorff")
        return faultByWarnsdorff(moment, answer, chosen, decision.place);
    return {Mark::Tie, fill(Text::tr("%1 would do too, but %2 comes first in the order of the moves."),
                            answer.label, question.choices[question.right].label)};
}

} // namespace lab::predict

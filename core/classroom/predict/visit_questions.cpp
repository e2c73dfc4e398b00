#include "core/base/text.h"
#include "core/classroom/predict/question_kinds.h"
#include "core/run/names.h"

namespace lab::predict {
namespace {

Choice waitingChoice(const Run &run, const TreeNode &node)
{
    const Setup &setup = *run.job().setup;
    QString figures;
    if (run.timeline().discipline() != Discipline::Queue)
        figures = "g=" + setup.costText(node.g);
    if (run.job().algorithm.usesEstimate())
        figures += " h=" + setup.costText(node.h);
    return {nodeName(run, node.id), figures, node.place, node.id};
}

QString priorityText(const Run &run, const TreeNode &node)
{
    const auto cost = [&](Cost value) { return run.job().setup->costText(value); };
    if (run.timeline().discipline() == Discipline::SmallestF)
        return fill(QStringLiteral("f = %1 + %2 = %3"), cost(node.g), cost(node.h), cost(node.g + node.h));
    return run.timeline().discipline() == Discipline::SmallestH ? "h = " + cost(node.h)
                                                                : "g = " + cost(node.g);
}

QString tieRule(const Run &run, const TreeNode &chosen, const TreeNode &taken)
{
    if (chosen.side != taken.side)
        return Text::tr("Forwards goes first.");
    switch (run.job().setup->search.conventions.ties) {
    case Ties::Newest: return Text::tr("Here the newest goes first.");
    case Ties::Name: return Text::tr("Here ties go by name.");
    case Ties::Oldest: break;
    }
    return Text::tr("Here the oldest goes first.");
}

} // namespace

std::optional<Question> askNextVisit(const Run &run, StepIndex at)
{
    const Timeline &timeline = run.timeline();
    const std::vector<NodeId> head = timeline.frontier(at, 8);
    // Dynamic programming reads its goal off the table, out of turn.
    if (head.size() < 2 || head.front() != timeline.step(at + 1).node)
        return std::nullopt;
    std::vector<Choice> waiting;
    waiting.reserve(head.size());
    for (const NodeId id : head)
        waiting.push_back(waitingChoice(run, timeline.node(id)));
    Question question{Question::Kind::NextVisit, at, at + 1, Text::tr("Which node is visited next?")};
    offer(question, waiting.front(), waiting, byLabel);
    return question.choices.size() < 2 ? std::nullopt : std::optional(question);
}

NodeId firstWaitingOn(const Run &run, const Question &question, const Target &spot)
{
    const Timeline &timeline = run.timeline();
    for (const NodeId id : timeline.frontier(question.at)) {
        if (spot.covers(timeline.node(id).place))
            return id;
    }
    return NodeId::None;
}

Judgement faultInVisit(const Run &run, const Question &question, const Choice &answer)
{
    const Timeline &timeline = run.timeline();
    const NodeId id = answer.node == NodeId::None && answer.place
                          ? timeline.latestAt(*answer.place, question.at)
                          : answer.node;
    if (id == NodeId::None)
        return {Mark::Wrong,
                fill(Text::tr("%1 has not been reached, so it is not in the queue."), answer.label)};
    const TreeNode chosen = timeline.node(id);
    if (chosen.taken <= question.at)
        return {Mark::Wrong, fill(Text::tr("%1 already left the queue in step %2."), answer.label,
                                  grouped(toSize(chosen.taken)))};

    const Choice &right = question.choices[question.right];
    const TreeNode taken = timeline.node(right.node);
    const Discipline order = timeline.discipline();
    if (order == Discipline::Queue)
        return {chosen.parent == taken.parent ? Mark::Tie : Mark::Wrong,
                fill(chosen.parent == taken.parent
                         ? Text::tr("One node added both, but %3 in step %4 and %1 only in step %2.")
                         : Text::tr("%1 joined the queue in step %2, and %3 already in step %4."),
                     answer.label, grouped(toSize(chosen.born)), right.label, grouped(toSize(taken.born)))};
    if (priorityOf(order, chosen.g, chosen.h) == priorityOf(order, taken.g, taken.h))
        return {Mark::Tie, fill(Text::tr("%1 has %2 as well."), answer.label, priorityText(run, chosen)) +
                               u' ' + tieRule(run, chosen, taken)};
    return {Mark::Wrong, fill(Text::tr("%1 has %2."), answer.label, priorityText(run, chosen))};
}

} // namespace lab::predict

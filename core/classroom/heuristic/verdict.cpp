#include "core/classroom/heuristic/verdict.h"

#include "core/base/text.h"
#include "core/io/report.h"

namespace lab {
namespace {

QString describeOverestimate(const Setup &setup, const Counterexample &example)
{
    const QString estimate = setup.costText(example.firstEstimate);
    if (example.way.size() == 1)
        return fill(Text::tr("At the goal itself h = %1, but the true distance is 0."), estimate);
    if (!setup.namesMoves())
        return fill(Text::tr("At %1, h = %2, but the true distance is %3."),
                    setup.nameOf(example.way.front()), estimate, setup.costText(example.cost));
    return fill(Text::tr("Where %1 solves it, h = %2, but the true distance is %3."), wayText(setup, example),
                estimate, setup.costText(example.cost));
}

QString describeSteepMove(const Setup &setup, const Counterexample &example)
{
    return fill(Text::tr("The move %1 costs %2, but h falls from %3 to %4, and %3 > %2 + %4."),
                wayText(setup, example), setup.costText(example.cost), setup.costText(example.firstEstimate),
                setup.costText(example.lastEstimate));
}

} // namespace

QString wayText(const Setup &setup, const Counterexample &example)
{
    const std::vector<Place> &way = example.way;
    if (!setup.namesMoves())
        return placeNames(setup, way).join(" → ");
    QStringList moves;
    for (std::size_t index = 1; index < way.size(); ++index)
        moves.append(setup.moveName(way[index - 1], way[index]));
    return moves.join(u' ');
}

Ruling admissibilityOf(const Setup &setup, const Verdict &verdict)
{
    if (verdict.overestimate)
        return {false, Text::tr("Not admissible"),
                describeOverestimate(setup, *verdict.overestimate) + u' ' +
                    fill(Text::tr("States overestimated: %1 of %2."), grouped(verdict.overestimated),
                         grouped(verdict.states))};
    return {true, verdict.sampledFrom ? Text::tr("Admissible on the sample") : Text::tr("Admissible"),
            fill(Text::tr("h is never above the true distance. States where it is exact: %1 of %2."),
                 grouped(verdict.exact), grouped(verdict.states))};
}

Ruling consistencyOf(const Setup &setup, const Verdict &verdict)
{
    if (verdict.steepMove)
        return {false, Text::tr("Not consistent"),
                describeSteepMove(setup, *verdict.steepMove) + u' ' +
                    fill(Text::tr("Moves like it: %1 of %2."), grouped(verdict.steepMoves),
                         grouped(verdict.moves))};
    if (verdict.goalEstimate != 0)
        return {false, Text::tr("Not consistent"),
                fill(Text::tr("No move lowers h by more than it costs, but at the goal h = %1 and not 0."),
                     setup.costText(verdict.goalEstimate))};
    return {true, verdict.sampledFrom ? Text::tr("Consistent on the sample") : Text::tr("Consistent"),
            Text::tr("No move lowers h by more than it costs, and at the goal h = 0.")};
}

QString scopeOf(const Verdict &verdict)
{
    if (verdict.sampledFrom)
        return fill(
            Text::tr("Checked on a sample only: %1 of the %2 states, chosen by the seed. A counterexample is "
                     "certain, but finding none is no proof."),
            grouped(verdict.states), grouped(*verdict.sampledFrom));
    return fill(
        Text::tr("Checked against the true distance of every state, %1 in all, and along every move."),
        grouped(verdict.states));
}

} // namespace lab

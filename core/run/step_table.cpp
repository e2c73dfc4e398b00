#include "core/run/step_table.h"

#include "core/base/text.h"
#include "core/run/names.h"

#include <QLocale>

namespace lab {
namespace {

StepIndex endOfVisit(const Timeline &timeline, StepIndex visit)
{
    if (timeline.discipline() == Discipline::Stack)
        return visit;
    StepIndex end = visit;
    while (end + 1 < timeline.size() && effectOf(timeline.event(end + 1)) != Effect::Visit &&
           timeline.event(end + 1) != Event::Stale && timeline.event(end + 1) != Event::Round)
        ++end;
    return end;
}

QStringList costFigures(const Run &run, const TreeNode &node)
{
    const Setup &setup = *run.job().setup;
    QStringList figures{setup.costText(node.g)};
    const bool recorded =
        run.job().algorithm.usesEstimate() && run.timeline().event(node.born) != Event::AddGoal;
    // The estimate looks towards the goal, so it says nothing about a node that comes from there.
    if (const std::optional<Cost> h = recorded ? node.h : run.states().estimate(run.stateAt(node.id));
        h && node.side == Side::Forward)
        figures << setup.costText(*h) << setup.costText(node.g + *h);
    return figures;
}

VisitRow visitRowWith(const QString &decimalMark, const Run &run, std::uint64_t visit, std::size_t listed,
                      StepIndex latest)
{
    const Timeline &timeline = run.timeline();
    const Setup &setup = *run.job().setup;
    const Discipline discipline = timeline.discipline();
    const StepIndex step = timeline.stepOfVisit(visit);
    const StepIndex after = std::min(endOfVisit(timeline, step), latest);

    const TreeNode visited = timeline.node(timeline.step(step).node);
    VisitRow row{step,
                 {nodeName(run, visited.id), figureSetOf(run.job().algorithm).overall(run, visited)},
                 {},
                 timeline.standing(after).tally.frontier};
    const QString shownMark = QLocale().decimalPoint();
    row.node.values.replaceInStrings(shownMark, decimalMark);
    for (const NodeId id : timeline.frontier(after, listed)) {
        const TreeNode node = timeline.node(id);
        QString entry = nodeName(run, id);
        if (discipline != Discipline::Stack && discipline != Discipline::Queue)
            entry += " (" +
                     setup.costText(priorityOf(discipline, node.g, node.h)).replace(shownMark, decimalMark) +
                     u')';
        row.frontier.append(entry);
    }
    return row;
}

} // namespace

FigureSet figureSetOf(const Algorithm &algorithm)
{
    if (algorithm.figures)
        return *algorithm.figures;
    return {{{"g", "g"}, {"h", "h"}, {"f", "f"}},
            Text::tr("g is the cost so far, h the estimate of what is left, and f = g + h."),
            [](const Moment &moment, const TreeNode &node) { return costFigures(*moment.run, node); },
            costFigures};
}

QList<qsizetype> figuresInUse(const Algorithm &algorithm)
{
    if (algorithm.figures)
        return QList<qsizetype>{0, 1, 2}.mid(0, std::ssize(algorithm.figures->kinds));
    if (algorithm.decidingOrder() == Discipline::SmallestH)
        return {1};
    return algorithm.usesEstimate() ? QList<qsizetype>{0, 1, 2} : QList<qsizetype>{0};
}

QString NodeFigures::text(const Algorithm &algorithm) const
{
    const FigureSet set = figureSetOf(algorithm);
    QStringList parts;
    for (const QString &value : values) {
        const bool isBound = value.startsWith(u'≤') || value.startsWith(u'≥');
        parts.append(set.kinds[toSize(parts.size())].symbol + (isBound ? "" : "=") + value);
    }
    return parts.join(u' ');
}

NodeFigures figuresOf(const Moment &moment, const TreeNode &node)
{
    return {nodeName(*moment.run, node.id), figureSetOf(moment.algorithm()).atMoment(moment, node)};
}

QString frontierTitle(const Algorithm &algorithm)
{
    if (!algorithm.frontierTitle.isEmpty())
        return algorithm.frontierTitle;
    switch (algorithm.discipline) {
    case Discipline::Stack: return Text::tr("Stack, top first");
    case Discipline::SmallestG: return Text::tr("Queue, smallest g first");
    case Discipline::SmallestH: return Text::tr("Queue, smallest h first");
    case Discipline::SmallestF: return Text::tr("Queue, smallest f first");
    case Discipline::Queue: break;
    }
    return Text::tr("Queue, front first");
}

QString VisitRow::frontierText() const
{
    const std::uint64_t unlisted = frontierSize - toSize(frontier.size());
    const QString listed = frontier.join(", ");
    return unlisted == 0 ? listed : fill(Text::tr("%1 and %2 more"), listed, unlisted);
}

VisitRow visitRow(const Run &run, std::uint64_t visit, std::size_t listed, StepIndex latest)
{
    return visitRowWith(QLocale().decimalPoint(), run, visit, listed, latest);
}

VisitRow plainVisitRow(const Run &run, std::uint64_t visit)
{
    return visitRowWith(".", run, visit, QueueIndex::headSize, never);
}

} // namespace lab

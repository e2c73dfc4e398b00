#include "core/classroom/exercises/wording.h"

#include "core/families/path/path_methods.h"

namespace lab::exercises {
namespace {

QString searchRule(PathMethod method, Ties ties)
{
    const QString first =
        QStringList{Text::tr("the one that was generated first"), Text::tr("the one that was generated last"),
                    Text::tr("the first in alphabetical order")}
            .at(static_cast<qsizetype>(ties));
    const QString requeue =
        u' ' +
        Text::tr(
            "A node is queued again only if it is reached more cheaply, and its dearer copy is then dropped.");
    switch (method) {
    case PathMethod::Bfs:
        return Text::tr("Keep a queue. A node is marked when it joins the queue, and never joins it twice.");
    case PathMethod::Dfs:
        return Text::tr(
            "Go on to the first successor that has not been visited, and backtrack when there is none. Going back to a node is not a visit.");
    case PathMethod::Iddfs:
        return Text::tr(
            "Search depth first with the limits 0, 1, 2, … on the number of moves, skipping only nodes on the current path. List every round; each begins with the start. Going back is not a visit.");
    case PathMethod::Idastar:
        return Text::tr(
            "Search depth first, skipping nodes on the current path. A node with f = g + h over the bound is not visited. The first bound is h of the start, and each next one the smallest f that was over. List every round; each begins with the start.");
    case PathMethod::Greedy:
        return fill(
            Text::tr(
                "Visit the waiting node with the smallest h; of equal ones, %1. No node joins the queue twice."),
            first);
    case PathMethod::Ucs:
        return fill(Text::tr("Visit the waiting node with the smallest cost so far, g; of equal ones, %1."),
                    first) +
               requeue;
    case PathMethod::Astar:
    case PathMethod::BranchAndBound:
        return fill(
                   Text::tr(
                       "Visit the waiting node with the smallest f = g + h, where g is the cost so far; of equal ones, %1."),
                   first) +
               requeue;
    case PathMethod::Bidirectional: break;
    }
    return {};
}

/// Empty for an algorithm that the puzzle's own rules must describe.
QString algorithmRule(const Job &job)
{
    if (job.algorithm.backsUp())
        return job.algorithm.does(Trait::CutsOff)
                   ? Text::tr(
                         "Begin with α = −∞ and β = +∞, and cut off a node's remaining moves as soon as α ≥ β. What is cut off is not visited, and going back to a node is not a visit.")
                   : Text::tr("Nothing is cut off. Going back to a node is not a visit.");
    const Conventions conventions = job.setup->search.conventions;
    const std::optional<PathMethod> method = pathMethodOf(job.algorithm);
    const QString rule = method ? searchRule(*method, conventions.ties) : QString();
    if (rule.isEmpty())
        return {};
    return rule + u' ' +
           (conventions.goalTest == GoalTest::OnVisit || job.algorithm.discipline == Discipline::Stack
                ? Text::tr("The search ends when the goal is visited, not when it is first seen.")
                : Text::tr("The search ends as soon as the goal is generated."));
}

} // namespace

QString titleOf(const Worksheet &worksheet)
{
    return worksheet.puzzle->title() +
           (worksheet.algorithm.hasSteps() ? " · " + worksheet.algorithm.title : QString());
}

QStringList rulesOf(const Worksheet &worksheet, const Exercise &exercise)
{
    const Job job = worksheet.jobOf(exercise);
    QStringList rules = worksheet.puzzle->worksheets().rules(job) << algorithmRule(job);
    rules.removeAll(QString());
    return rules;
}

} // namespace lab::exercises

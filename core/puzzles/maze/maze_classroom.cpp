#include "core/classroom/exercises/exercise_kind.h"
#include "core/classroom/exercises/notation.h"
#include "core/classroom/growth/growth_axis.h"
#include "core/puzzles/maze/maze_text.h"

#include <QRegularExpression>

namespace lab::maze {
namespace {

std::optional<Assignments> drawSmallMaze(Random &random, const Algorithm &algorithm,
                                         std::size_t /*classSize*/)
{
    constexpr std::size_t walls = 8;
    const std::size_t muddy = algorithm.promise == Promise::Cheapest ? 5 : 0;
    Grid grid({6, 5});
    std::vector<Cell> cells;
    for (const Square square :
         exercises::someSquares(random, {grid.width(), grid.height()}, 2 + walls + muddy))
        cells.emplace_back(square.file, square.rank);
    for (std::size_t cell = 2; cell < cells.size(); ++cell)
        grid.set(cells[cell], cell < 2 + walls ? wall : static_cast<Ground>(2 + random.below(4)));
    return Assignments{{"rows", groundRows(grid).join(u'/')},
                       {"from", cellName(cells[0])},
                       {"to", cellName(cells[1])},
                       {"goal-test", "visit"}};
}

QStringList smallMazeRules(const Job &job)
{
    const auto &setup = static_cast<const MazeSetup &>(*job.setup);
    QStringList rules{
        setup.statement() + ". " +
            Text::tr(
                "A cell is its column and then its row, from 0,0 at the top left. Dark cells are walls."),
        (setup.grid.hasMud() ? Text::tr("Entering a cell costs 1, or the number on it.")
                             : Text::tr("Each move costs 1.")) +
            u' ' + Text::tr("Try the moves in the order up, right, down, left.")};
    if (job.algorithm.usesEstimate())
        rules.append(
            Text::tr("h is the number of columns plus the number of rows between a cell and the goal."));
    return rules;
}

} // namespace

exercises::ExerciseKind worksheets()
{
    using namespace exercises;
    return {.algorithms = {"astar", "bfs", "dfs", "ucs", "greedy", "branch-and-bound"},
            .questions =
                {ask::order(Text::tr(
                     "List the cells in the order in which they are visited, in this form: (2,0) (3,0) …")),
                 ask::pathFound(), ask::costOfPath()},
            .draw = drawSmallMaze,
            .rules = smallMazeRules,
            .fewestVisits = 7,
            .mostVisits = 18,
            .needsDetour = true};
}

exercises::Notation notation(const Setup &setup)
{
    const auto respell = [](const QString &text) {
        static const QRegularExpression pair(R"(\(\s*(\d+)(?:\s*;\s*|\s+)(\d+)\s*\))");
        return QString(text).replace(pair, R"((\1,\2))");
    };
    return {.respell = respell,
            .hint = static_cast<const MazeSetup &>(setup).collects()
                        ? Text::tr("Write the goals that are collected after the cell, as in 3,2 {1,2}.")
                        : Text::tr("A cell is its column and then its row, as in (3,1).")};
}

GrowthAxis growthAxis(const Setup &setup)
{
    const QString subject = fill(Text::tr("Scattered walls, corner to corner, with %1 neighbours"),
                                 static_cast<const MazeSetup &>(setup).steps().size());
    return {.field = "size",
            .label = Text::tr("Cells a side"),
            .subject = withSeed(subject, setup),
            .least = 2,
            .most = Grid::largestSide,
            .usualFrom = 4,
            .usualTo = 24,
            .changes = sizedBy("size", {{"generate", "scatter"}, {"task", "any"}})};
}

} // namespace lab::maze

#include "core/classroom/growth/growth_axis.h"

#include "core/puzzles/chess/chess_setup.h"
#include "core/puzzles/chess/engine/engine.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/graph/graph_setup.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/puzzles/knight/knight_setup.h"
#include "core/puzzles/queens/queens_setup.h"
#include "core/puzzles/tree/tree_setup.h"

#include <QRegularExpression>

namespace lab {
namespace {

/// Sets one option to the size, and some others to what they are at every size.
std::function<Assignments(int)> sizedBy(const QString &option, const Assignments &others = {})
{
    return [=](int size) {
        Assignments changes = others;
        changes.push_back({option, QString::number(size)});
        return changes;
    };
}

QString withSeed(const QString &subject, const Setup &setup)
{
    return fill(Text::tr("%1, seed %2"), subject, setup.search.seed);
}

/// The label of what a choice is set to.
QString chosenLabel(const Setup &setup, const QString &name)
{
    const std::vector<Option> options = setup.puzzle().options();
    const Option &option = *std::ranges::find(options, name, &Option::name);
    return std::ranges::find(option.choices, option.read(setup), &Option::Choice::value)->label;
}

GrowthAxis knightAxis(const KnightSetup &setup)
{
    const auto changes = [](int size) {
        const QString side = QString::number(size);
        return Assignments{{"size", side}, {"from", "a1"}, {"to", side + u',' + side}, {"blocked", {}}};
    };
    QString subject =
        setup.hasGoal() ? Text::tr("Knight from corner to corner of an empty board")
                        : fill(Text::tr("Knight from a1 on an empty board: %1"), chosenLabel(setup, "task"));
    if (setup.hasGoal() && setup.heuristic != KnightSetup::Heuristic::BuiltIn)
        subject += ", h = " + (setup.formula && setup.heuristic == KnightSetup::Heuristic::Formula
                                   ? setup.formula->text()
                                   : "0");
    return {"size",
            Text::tr("Board size"),
            subject,
            1,
            KnightSetup::largestSide,
            setup.hasGoal() ? 4 : 5,
            setup.hasGoal() ? 16 : 8,
            changes};
}

GrowthAxis cubeAxis(const CubeSetup &setup)
{
    const QString heuristic = setup.formula && setup.heuristic == Heuristic::Formula
                                  ? setup.formula->text()
                                  : chosenLabel(setup, "heuristic");
    const QString subject = fill(Text::tr("Pocket Cube (%1, %2, h: %3)"), chosenLabel(setup, "goal"),
                                 chosenLabel(setup, "metric"), heuristic);
    return {"scramble_length",
            Text::tr("Scramble length"),
            withSeed(subject, setup),
            1,
            toInt(longestScramble),
            1,
            7,
            sizedBy("random")};
}

GrowthAxis treeAxis(const TreeSetup &setup)
{
    const std::size_t branching = std::max<std::size_t>(2, setup.written.children.size());
    int deepest = 0;
    for (std::size_t leaves = branching, nodes = 1 + leaves; nodes <= Branch::mostNodes; nodes += leaves) {
        ++deepest;
        leaves *= branching;
    }
    const Assignments stored = storedOptions(setup);
    const auto changes = [branching,
                          order = *std::ranges::find(stored, "order", &Assignment::option)](int depth) {
        return Assignments{{"random", fill(QStringLiteral("%1x%2"), depth, branching)}, order};
    };
    const QString subject =
        fill(Text::tr("Random game trees with branching %1 (%2)"), branching, chosenLabel(setup, "order"));
    return {"depth", Text::tr("Depth"), withSeed(subject, setup), 1, deepest, 1, std::min(8, deepest),
            changes};
}

/// The position stays, and the search goes deeper.
GrowthAxis gameAxis(const Setup &setup, int deepest, int usualDepth)
{
    const QString subject = fill(Text::tr("%1: the best move in the given position"), setup.puzzle().title());
    return {
        "depth", Text::tr("Depth"), subject, 1, deepest, 1, usualDepth, sizedBy("depth", {{"task", "best"}})};
}

} // namespace

Result<GrowthAxis> growthAxisOf(const Setup &setup)
{
    const Puzzle *puzzle = &setup.puzzle();
    if (puzzle == &knightPuzzle)
        return knightAxis(static_cast<const KnightSetup &>(setup));
    if (puzzle == &cubePuzzle)
        return cubeAxis(static_cast<const CubeSetup &>(setup));
    if (puzzle == &treePuzzle)
        return treeAxis(static_cast<const TreeSetup &>(setup));
    if (puzzle == &kalahPuzzle)
        return gameAxis(setup, KalahSetup::deepestLimit, 8);
    if (puzzle == &chessPuzzle)
        return gameAxis(setup, chess::deepestThought, 4);
    if (puzzle == &queensPuzzle) {
        const bool counts = static_cast<const QueensSetup &>(setup).task == QueensSetup::Task::All;
        return GrowthAxis{"size",
                          Text::tr("Board size"),
                          fill(Text::tr("Queens: %1"), chosenLabel(setup, "task")),
                          1,
                          counts ? QueensSetup::largestCountedSize : QueensSetup::largestSize,
                          4,
                          12,
                          sizedBy("size", {{"placed", {}}})};
    }
    if (puzzle == &graphPuzzle)
        return GrowthAxis{"nodes",
                          Text::tr("Nodes in the graph"),
                          withSeed(Text::tr("Random maps from corner to corner"), setup),
                          2,
                          toInt(GraphSetup::mostDrawnNodes),
                          5,
                          30,
                          sizedBy("random")};
    return failure(Text::tr("This puzzle has no size to grow."), "grow");
}

Result<std::vector<int>> parseGrowthRange(const QString &text, const GrowthAxis &axis)
{
    static const QRegularExpression dots(R"(\.\.\.?|…)");
    const QStringList ends = text.split(dots);
    if (ends.size() != 2)
        return failure(
            fill(Text::tr("%1 is not a range, such as %2..%3."), quoted(text), axis.usualFrom, axis.usualTo),
            "grow");
    const Result<std::uint64_t> from = parseWhole(ends.first(), toSize(axis.least), toSize(axis.most));
    const Result<std::uint64_t> to = parseWhole(ends.last(), toSize(axis.least), toSize(axis.most));
    if (!from || !to)
        return failure(fill(Text::tr("In %1: %2"), quoted(text), (from ? to : from).error().message), "grow");
    if (*from > *to)
        return failure(fill(Text::tr("%1 runs backwards. Put the smaller number first."), quoted(text)),
                       "grow");
    const int stride = std::max(1, (toInt(*to - *from) + mostGrowthSizes - 2) / (mostGrowthSizes - 1));
    std::vector<int> sizes;
    for (int size = toInt(*from); size < toInt(*to); size += stride)
        sizes.push_back(size);
    sizes.push_back(toInt(*to));
    return sizes;
}

} // namespace lab

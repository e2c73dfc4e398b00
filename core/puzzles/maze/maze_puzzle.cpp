#include "core/formats/text_file.h"
#include "core/model/formula_option.h"
#include "core/model/square.h"
#include "core/puzzles/maze/generators.h"
#include "core/puzzles/maze/maze_text.h"
#include "core/puzzles/maze/scenarios.h"

#include <QRegularExpression>

namespace lab {
namespace maze {
namespace {

constexpr QStringView directionLetters = u"URDL";

QString notStored(const MazeSetup & /*setup*/)
{
    return {};
}

Option generatorOption()
{
    const std::vector<Option::Choice> patterns{{"maze", Text::tr("Winding corridors")},
                                               {"rooms", Text::tr("Rooms with doors")},
                                               {"scatter", Text::tr("Scattered walls")},
                                               {"open", Text::tr("Open ground")}};
    return bindOption<MazeSetup>(
        {.name = "generate",
         .kind = Option::Kind::Generator,
         .label = Text::tr("Generate a maze…"),
         .help = Text::tr(
             "A new maze of the chosen size, to cross from corner to corner. The seed decides which."),
         .sample = "maze",
         .choices = patterns,
         .reshapes = true},
        notStored, [patterns](MazeSetup &setup, const QString &text) {
            return parseChoice(patterns, text).map([&](std::size_t index) {
                setup.grid = generate(static_cast<Pattern>(index), setup.grid.size(), setup.search.seed);
                setup.from = Cell();
                setup.goals = {{setup.grid.width() - 1, setup.grid.height() - 1}};
            });
        });
}

/// They come first, since a layout brings a start, goals and rules that the other options may then change.
std::vector<Option> groundOptions()
{
    return {
        bindOption<MazeSetup>(
            {.name = "size",
             .label = Text::tr("Size"),
             .help = fill(
                 Text::tr("Of an open or a generated maze: 31x21 for width and height. At most %1 a side."),
                 Grid::largestSide),
             .sample = "31x21",
             .reshapes = true,
             .rivals = {"file", "rows"}},
            [](const MazeSetup &setup) { return boardSizeText({setup.grid.width(), setup.grid.height()}); },
            [](MazeSetup &setup, const QString &text) {
                return parseBoardSize(text, Grid::largestSide).map([&](BoardSize size) {
                    setup.grid = setup.grid.resized({size.width, size.height});
                });
            }),
        bindOption<MazeSetup>(
            {.name = "file",
             .kind = Option::Kind::File,
             .label = Text::tr("Open maze…"),
             .help = Text::tr("A maze in our own layout, or in that of CS50, Pacman, IF2211 or Moving AI."),
             .sample = Text::tr("Mazes") + " (*.map *.lay *.maze *.txt *.csv *.tsv)",
             .reshapes = true,
             .rivals = {"rows", "generate", "grow"}},
            notStored,
            [](MazeSetup &setup, const QString &path) {
                return readMaze(path, setup.encoding).map([&](const Drawing &drawing) {
                    drawing.copyTo(setup);
                });
            }),
        bindOption<MazeSetup>(
            {.name = "rows",
             .kind = Option::Kind::Body,
             .help = Text::tr(
                 "The maze itself, as in \"S..#/.#.G\": # is a wall, a digit is the cost of mud, S the "
                 "start and G a goal."),
             .reshapes = true,
             .rivals = {"generate", "grow"}},
            [](const MazeSetup &setup) { return groundRows(setup.grid).join(u'/'); },
            [](MazeSetup &setup, const QString &text) {
                return parseMaze(text).map([&](const Drawing &drawing) { drawing.copyTo(setup); });
            }),
        generatorOption(),
    };
}

Result<> writeStart(MazeSetup &setup, const QString &text)
{
    return parseCells(text).and_then([&](const std::vector<Cell> &cells) -> Result<> {
        if (cells.size() > 1)
            return failure(fill(Text::tr("%1 is more than one cell. A maze has one start."), quoted(text)));
        setup.from = cells.empty() ? std::nullopt : std::optional(cells.front());
        return {};
    });
}

QString orderText(const MazeSetup &setup)
{
    QString letters;
    for (const Cell step : setup.steps().first(4))
        letters += directionLetters[std::ranges::find(directions, step) - directions.begin()];
    return letters;
}

Result<> writeOrder(MazeSetup &setup, const QString &text)
{
    static const QRegularExpression between("[\\s,>-]");
    const QString letters = text.toUpper().remove(between);
    if (!std::ranges::is_permutation(letters, directionLetters))
        return failure(
            fill(Text::tr("%1 is not an order of moves. Write each of U, R, D and L once."), quoted(text)));
    std::ranges::transform(letters, setup.order.begin(),
                           [](QChar letter) { return directions[toSize(directionLetters.indexOf(letter))]; });
    return {};
}

Option neighboursOption()
{
    Option option = bindChoice<MazeSetup>(
        {.name = "neighbours",
         .label = Text::tr("Neighbours"),
         .help = Text::tr("With 8, a diagonal costs √2 times as much, and may not cut a wall's corner."),
         .choices = {{"4", Text::tr("4: straight moves")}, {"8", Text::tr("8: diagonals too")}}},
        &MazeSetup::neighbours);
    option.write = [choices = option.choices](Setup &setup, const QString &text) {
        return parseChoice(choices, text).map([&](std::size_t index) {
            static_cast<MazeSetup &>(setup).setNeighbours(static_cast<MazeSetup::Neighbours>(index));
        });
    };
    return option;
}

/// Clearing the formula goes back to the heuristic that suits the neighbours.
Option ownFormulaOption()
{
    Option option = formulaOption<MazeSetup>({{"dx", Text::tr("how many columns away the goal is")},
                                              {"dy", Text::tr("how many rows away the goal is")}},
                                             "dx+dy");
    option.write = [write = option.write](Setup &any, const QString &text) {
        auto &setup = static_cast<MazeSetup &>(any);
        const bool wasOwn = setup.heuristic == MazeSetup::Heuristic::Formula;
        return write(setup, text).map([&] {
            if (wasOwn && !setup.formula)
                setup.heuristic = setup.usualHeuristic();
        });
    };
    return option;
}

std::vector<Option> options()
{
    std::vector<Option> all = groundOptions();
    all.insert(
        all.end(),
        {bindOption<MazeSetup>(
             {.name = "from",
              .label = Text::tr("From"),
              .help = Text::tr("The start: its column and row, from 0,0 at the top left."),
              .sample = "0,0",
              .rivals = {"grow"}},
             [](const MazeSetup &setup) { return setup.from ? cellName(*setup.from) : QString(); },
             writeStart),
         bindOption<MazeSetup>(
             {.name = "to",
              .label = Text::tr("To"),
              .help = Text::tr(
                  "The goal, or several, such as \"3,4 7,2\". They replace those marked in the maze."),
              .sample = "3,4",
              .isList = true,
              .rivals = {"grow"}},
             [](const MazeSetup &setup) { return cellNames(setup.goals); },
             [](MazeSetup &setup, const QString &text) {
                 return parseCells(text).map([&](const std::vector<Cell> &cells) { setup.goals = cells; });
             }),
         bindChoice<MazeSetup>(
             {.name = "task",
              .label = Text::tr("Task"),
              .help = fill(Text::tr("Reach any one goal, or collect them all: at most %1."),
                           MazeSetup::mostGoalsToCollect),
              .choices = {{"any", Text::tr("Reach a goal")}, {"all", Text::tr("Collect all goals")}}},
             &MazeSetup::task),
         neighboursOption(), ownFormulaOption(),
         heuristicOption<MazeSetup>(
             {.help =
                  Text::tr("The estimate h. The usual one is Manhattan for 4 neighbours, and octile for 8, "
                           "where Manhattan overestimates."),
              .choices = {{"manhattan", Text::tr("Manhattan")},
                          {"octile", Text::tr("Octile")},
                          {"euclid", Text::tr("Straight line")},
                          {"chebyshev", Text::tr("Chebyshev")},
                          {"none", Text::tr("None")}}}),
         bindOption<MazeSetup>(
             {.name = "order",
              .label = Text::tr("Order"),
              .help = Text::tr("The order in which up, right, down and left are tried. Diagonals "
                               "follow, clockwise from up-right."),
              .sample = "URDL"},
             orderText, writeOrder)});
    return all;
}

std::vector<Example> examples()
{
    const Assignment fence{"rows",
                           ".............../.............../.........#...../.........#...../....S....#..G../"
                           ".........#...../.............../.............../..............."};
    const Assignment marsh{"rows", ".........../...34443.../.S.59995.G./...59995.../...34443.../....333...."};
    const Assignment lure{"rows", "............./.###########./S..#...#...#G/##.#.#.#.#.#./##...#...#..."};
    const Assignment yard{"rows", "................/.....#........../.....#....#...G./.....#....#...../"
                                  ".S...#....#...../..........#...../................"};
    return {
        {"wall", Text::tr("A* goes round a wall"), "astar", {fence}},
        {"mud", Text::tr("Mud: the shortest way is not the cheapest"), "ucs", {marsh}},
        {"trap", Text::tr("Greedy takes the winding way"), "greedy", {lure}},
        {"nearest",
         Text::tr("The nearest of three goals"),
         "bidirectional",
         {{"rows", "G...#....G/.##.#.##../....#S#.../.####.#.#./......#.#./.####...#G"}}},
        {"treasures",
         Text::tr("Both treasures, in 6 steps"),
         "bfs",
         {{"rows", "K R R R/X R X T/X T R R/X R X X"}}},
        {"corners",
         Text::tr("Collect all four corners"),
         "astar",
         {{"rows", "G..#...G/.#...#../.#.S##.#/...#..../G#...#.G"}, {"task", "all"}}},
        {"jumps", Text::tr("Jump point search skips open ground"), "jps", {yard, {"neighbours", "8"}}},
        {"labyrinth", Text::tr("Depth first through a labyrinth"), "dfs", {{"generate", "maze"}}},
        {"rooms",
         Text::tr("A large map: 120×80"),
         "astar",
         {{"size", "120x80"}, {"generate", "rooms"}, {"neighbours", "8"}}},
    };
}

std::vector<TextExport> exports()
{
    const auto writing = [](Result<QString> (*textOf)(const MazeSetup &)) {
        return [textOf](QIODevice &device, const TextExport::Source &source, TextFormat,
                        const ExportWatch &) {
            return textOf(static_cast<const MazeSetup &>(source.setup)).and_then([&](const QString &text) {
                return device.write(text.toUtf8()) < 0 ? cannotWrite({}, device) : Result<>();
            });
        };
    };
    return {{"rows", Text::tr("The maze as text…"), Text::tr("Text (*.txt)"), false, writing(rowsText)},
            {"map", Text::tr("The walls as a Moving AI map…"), Text::tr("Moving AI map (*.map)"), false,
             writing(movingAiText)}};
}

} // namespace

GrowthAxis growthAxis(const Setup &setup);
exercises::ExerciseKind worksheets();
exercises::Notation notation(const Setup &setup);

} // namespace maze

const Puzzle mazePuzzle{.name = "maze",
                        .title = [] { return Text::tr("Maze"); },
                        .blank = []() -> std::unique_ptr<Setup> { return std::make_unique<MazeSetup>(); },
                        .options = maze::options,
                        .examples = maze::examples,
                        .exports = maze::exports,
                        .growth = maze::growthAxis,
                        .worksheets = maze::worksheets,
                        .notation = maze::notation,
                        .commandLine =
                            [] {
                                return CommandLine{
                                    .samples = {"solve maze --rows \"S..#/.#.G\" --algorithm astar"},
                                    .batch = maze::scenarioBatch()};
                            }};

} // namespace lab

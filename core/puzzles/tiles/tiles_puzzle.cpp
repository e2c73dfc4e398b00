#include "core/formats/text_file.h"
#include "core/model/command_line.h"
#include "core/model/formula_option.h"
#include "core/model/square.h"
#include "core/puzzles/tiles/board_text.h"
#include "core/puzzles/tiles/tiles_setup.h"

#include <QRegularExpression>

namespace lab {
namespace tiles {
namespace {

constexpr std::size_t mostRandomMoves = 100'000;

Result<> writeSize(TilesSetup &setup, const QString &text)
{
    return parseBoardSize(text, longestSide, shortestSide).map([&](BoardSize size) {
        const Shape shape{static_cast<std::uint8_t>(size.width), static_cast<std::uint8_t>(size.height)};
        if (std::exchange(setup.shape, shape) != shape)
            setup.given.reset();
        setup.shapeIsNamed = true;
    });
}

Result<> writeBoard(TilesSetup &setup, const QString &text)
{
    return parseBoard(text, setup.shape).and_then([&](const Board &board) -> Result<> {
        if (setup.shapeIsNamed && board.shape() != setup.shape)
            return failure(fill(Text::tr("The board is %1, but the size is given as %2."),
                                shapeText(board.shape()), shapeText(setup.shape)));
        setup.shape = board.shape();
        setup.given = board;
        return {};
    });
}

Result<> writeFromFile(TilesSetup &setup, const QString &path)
{
    return readTextFile(path, setup.encoding).and_then([&](const QString &text) {
        return writeBoard(setup, text).map_error([&](const Error &error) { return inFile(path, error); });
    });
}

QString readGoal(const TilesSetup &setup)
{
    if (setup.ownGoal)
        return boardText(*setup.ownGoal);
    return setup.blankFirst ? "blank-first" : "blank-last";
}

Result<> writeGoal(TilesSetup &setup, const QString &text)
{
    if (std::ranges::any_of(text, [](QChar character) { return character.isDigit(); })) {
        return parseBoard(text, setup.shape).map([&](const Board &goal) {
            if (!setup.given && !setup.shapeIsNamed)
                setup.shape = goal.shape();
            setup.setGoal(goal);
        });
    }
    const Result<std::size_t> choice =
        parseChoice({{"blank-last"}, {"blank-first"}}, text.simplified().replace(u' ', u'-'));
    if (!choice)
        return failure(fill(Text::tr("%1 is not blank-last, blank-first or a board."), quoted(text)));
    setup.ownGoal.reset();
    setup.blankFirst = *choice == 1;
    return {};
}

QString readOrder(const TilesSetup &setup)
{
    QString letters;
    for (const Direction direction : setup.order)
        letters += letterOf(direction);
    return letters;
}

Result<> writeOrder(TilesSetup &setup, const QString &text)
{
    static const QRegularExpression separators(R"([\s,])");
    const std::string letters = text.toUpper().remove(separators).toStdString();
    if (!std::ranges::is_permutation(letters, directionLetters))
        return failure(fill(Text::tr("%1 is not the letters U, R, D and L, each once."), quoted(text)));
    std::ranges::transform(letters, setup.order.begin(),
                           [](char letter) { return static_cast<Direction>(directionLetters.find(letter)); });
    return {};
}

Result<> writeRandom(TilesSetup &setup, const QString &text)
{
    Random random(setup.search.seed);
    if (text.trimmed().compare("any", Qt::CaseInsensitive) == 0) {
        setup.given = shuffled(setup.goal(), random);
        return {};
    }
    return parseWhole(text, 1, mostRandomMoves).map([&](std::uint64_t moves) {
        setup.given = scrambled(setup.goal(), moves, random);
    });
}

std::vector<Option> options()
{
    const auto nothing = [](const TilesSetup &) { return QString(); };
    return {
        bindOption<TilesSetup>(
            {.name = "size",
             .label = Text::tr("Size"),
             .help = Text::tr("The width and height, each from 2 to 5: 4, or 4x3."),
             .sample = "3x3",
             .reshapes = true},
            [](const TilesSetup &setup) { return shapeText(setup.shape); }, writeSize),
        bindOption<TilesSetup>(
            {.name = "tiles",
             .label = Text::tr("Tiles"),
             .help = Text::tr(
                 "The board, row by row, such as \"1 2 3/4 _ 6/7 5 8\". The blank is _, 0, -, x, an empty cell or the number of cells."),
             .sample = "1 2 3/4 _ 6/7 5 8",
             .reshapes = true,
             .rivals = {"file", "random", "grow"}},
            [](const TilesSetup &setup) { return boardText(setup.start()); }, writeBoard),
        bindOption<TilesSetup>({.name = "file",
                                .kind = Option::Kind::File,
                                .label = Text::tr("Open a board…"),
                                .help = Text::tr("A text or CSV file with one board."),
                                .sample = Text::tr("Boards (*.txt *.csv *.tsv)"),
                                .reshapes = true,
                                .rivals = {"random", "grow"}},
                               nothing, writeFromFile),
        bindOption<TilesSetup>(
            {.name = "goal",
             .label = Text::tr("Goal"),
             .help = Text::tr("The tiles in order, with blank-last or blank-first; or a board."),
             .sample = "blank-last"},
            readGoal, writeGoal),
        formulaOption<TilesSetup>(TilesSetup::formulaVariables(), "manhattan+2*conflicts"),
        heuristicOption<TilesSetup>(
            {.help = Text::tr(
                 "The estimate h. None of the built-in ones counts the blank, or ever overestimates."),
             .choices = {{"manhattan", Text::tr("Manhattan")},
                         {"misplaced", Text::tr("Misplaced tiles")},
                         {"linear-conflict", Text::tr("Linear conflict")},
                         {"pattern", Text::tr("Pattern")},
                         {"none", Text::tr("None")}}}),
        bindOption<TilesSetup>(
            {.name = "order",
             .label = Text::tr("Move order"),
             .help = Text::tr("The order in which the blank tries to go up, right, down and left."),
             .sample = "URDL"},
            readOrder, writeOrder),
        bindOption<TilesSetup>(
            {.name = "random",
             .kind = Option::Kind::Generator,
             .label = Text::tr("Random board…"),
             .help = Text::tr(
                 "A number of random moves from the goal, or \"any\" for any solvable board, each as likely. The seed decides which."),
             .sample = "any",
             .reshapes = true,
             .implied = "any",
             .rivals = {"grow"}},
            nothing, writeRandom),
    };
}

std::vector<Example> examples()
{
    const Assignment textbook{"tiles", "7 2 4/5 _ 6/8 3 1"};
    const Assignment fifteen{"tiles", "15 2 11 7/1 4 10 _/9 13 8 6/5 14 3 12"};
    return {
        {"first", Text::tr("The 8-puzzle, by A*"), "astar", {{"tiles", "1 3 6/5 2 8/4 _ 7"}}},
        {"kurang",
         Text::tr("The 15-puzzle, by branch and bound"),
         "branch-and-bound",
         {{"tiles", "1 2 3 4/5 6 _ 8/9 10 7 11/13 14 15 12"}, {"heuristic", "misplaced"}}},
        {"unsolvable",
         Text::tr("A board with no solution"),
         "branch-and-bound",
         {{"tiles", "1 3 4 15/2 _ 5 12/7 6 11 14/8 9 10 13"}, {"heuristic", "misplaced"}}},
        {"textbook",
         Text::tr("Russell and Norvig's board: 26 moves"),
         "astar",
         {textbook, {"goal", "blank-first"}}},
        {"ring",
         Text::tr("A goal with the blank in the middle"),
         "astar",
         {{"tiles", "2 8 3/1 6 4/7 _ 5"}, {"goal", "1 2 3/8 _ 4/7 6 5"}}},
        {"conflicts",
         Text::tr("Tiles in each other's way"),
         "idastar",
         {{"tiles", "2 1 3/5 4 6/7 8 _"}, {"heuristic", "linear-conflict"}}},
        {"pattern",
         Text::tr("A shuffled 15-puzzle, with pattern databases"),
         "idastar",
         {fifteen, {"heuristic", "pattern"}}},
        {"large",
         Text::tr("The 24-puzzle, by the fast solver"),
         fastAlgorithm,
         {{"size", "5"}, {"random", "40"}}},
    };
}

std::vector<TextExport> exports()
{
    const auto write = [](QIODevice &device, const TextExport::Source &source, TextFormat,
                          const ExportWatch &) {
        device.write(
            boardText(static_cast<const TilesSetup &>(source.setup).start()).replace(u'/', u'\n').toUtf8() +
            '\n');
        return Result<>();
    };
    return {{.name = "board",
             .title = Text::tr("Board as text…"),
             .filter = Text::tr("Boards (*.txt)"),
             .write = write}};
}

Result<std::vector<Batch::Problem>> readBatch(const Batch::File &file, const Setup & /*base*/)
{
    return listedBoards(file.text, file.mostProblems).map([](const std::vector<ListedValue> &lines) {
        std::vector<Batch::Problem> problems;
        problems.reserve(lines.size());
        for (const auto &[line, text] : lines)
            problems.push_back(
                {line, parseBoard(text).map(boardText).value_or(text.trimmed()), {{"tiles", text}}});
        return problems;
    });
}

CommandLine commandLine()
{
    return {.samples = {"solve tiles --tiles \"7 2 4/5 _ 6/8 3 1\" --goal blank-first --algorithm astar"},
            .batch = Batch{.flag = "batch",
                           .help = Text::tr("Solve each board of this file, which has one a line."),
                           .field = "tiles",
                           .rivals = {"tiles", "file", "random"},
                           .read = readBatch}};
}

} // namespace

GrowthAxis growthAxis(const Setup &setup);
exercises::ExerciseKind worksheets();
exercises::Notation notation(const Setup &setup);

} // namespace tiles

const Puzzle tilesPuzzle{.name = "tiles",
                         .title = [] { return Text::tr("Tiles"); },
                         .blank = []() -> std::unique_ptr<Setup> { return std::make_unique<TilesSetup>(); },
                         .options = tiles::options,
                         .examples = tiles::examples,
                         .exports = tiles::exports,
                         .growth = tiles::growthAxis,
                         .worksheets = tiles::worksheets,
                         .notation = tiles::notation,
                         .commandLine = tiles::commandLine};

} // namespace lab

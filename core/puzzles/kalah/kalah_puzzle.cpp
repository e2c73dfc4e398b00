#include "core/classroom/growth/growth_axis.h"
#include "core/puzzles/kalah/kalah_notation.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/puzzles/kalah/outcomes.h"
#include "core/puzzles/kalah/value_table.h"

namespace lab {
namespace {

void openKalah(KalahSetup &setup, int houses, int seeds)
{
    KalahBoard board = KalahBoard::opening(houses, seeds, setup.start.capture);
    board.mover = setup.start.mover;
    setup.seeds = seeds;
    setup.startFrom(board);
}

/// The text has the mover's row first.
QString readKalahBoard(const KalahSetup &setup)
{
    if (setup.startsAsUsual())
        return {};
    return kalahBoardText(setup.start.mover == Seat::South ? setup.start : withSeatsSwapped(setup.start));
}

Result<> writeKalahBoard(KalahSetup &setup, const QString &text)
{
    if (text.trimmed().isEmpty()) {
        openKalah(setup, setup.start.houses, setup.seeds);
        return {};
    }
    return parseKalahBoard(text).map([&](KalahBoard board) {
        board.capture = setup.start.capture;
        setup.startFrom(setup.start.mover == Seat::South ? board : withSeatsSwapped(board));
    });
}

/// A change of the rules begins the game again, since its moves may no longer be legal.
Option restartingKalah(Option option)
{
    option.write = [write = option.write](Setup &setup, const QString &text) {
        static_cast<KalahSetup &>(setup).takeBackTo(0);
        return write(setup, text);
    };
    return option;
}

std::vector<Option> kalahBoardOptions()
{
    return {
        bindOption<KalahSetup>(
            {.name = "houses",
             .label = Text::tr("Houses"),
             .help = fill(Text::tr("The houses on each side, from 1 to %1."), KalahBoard::mostHouses),
             .sample = "6",
             .reshapes = true},
            [](const KalahSetup &setup) { return QString::number(setup.start.houses); },
            [](KalahSetup &setup, const QString &text) {
                return parseWhole(text, 1, KalahBoard::mostHouses).map([&](std::uint64_t houses) {
                    openKalah(setup, toInt(houses), setup.seeds);
                });
            }),
        bindOption<KalahSetup>(
            {.name = "seeds",
             .label = Text::tr("Seeds"),
             .help =
                 fill(Text::tr("The seeds in each house at the start, from 1 to %1."), KalahSetup::mostSeeds),
             .sample = "4",
             .reshapes = true},
            [](const KalahSetup &setup) { return QString::number(setup.seeds); },
            [](KalahSetup &setup, const QString &text) {
                return parseWhole(text, 1, KalahSetup::mostSeeds).map([&](std::uint64_t seeds) {
                    openKalah(setup, setup.start.houses, toInt(seeds));
                });
            }),
        restartingKalah(bindChoice<KalahSetup>(
            {.name = "first",
             .label = Text::tr("First move"),
             .help = Text::tr("Who moves first."),
             .choices = {{"south", seatName(Seat::South)}, {"north", seatName(Seat::North)}},
             .placement = Option::Placement::Settings},
            [](auto &setup) -> auto & { return setup.start.mover; })),
        bindOption<KalahSetup>(
            {.name = "board",
             .label = Text::tr("Position"),
             .help = Text::tr(
                 "Any position to start from, such as 4,4,4,0/4,4,4,0: the mover's houses and store, then the opponent's."),
             .sample = Text::tr("the usual start"),
             .reshapes = true,
             .placement = Option::Placement::AboveBoard,
             .rivals = {"houses", "seeds"}},
            readKalahBoard, writeKalahBoard),
        restartingKalah(bindChoice<KalahSetup>(
            {.name = "capture",
             .label = Text::tr("Capture"),
             .help = Text::tr(
                 "Whether a last seed in an empty house of yours captures only if there are seeds opposite, or always."),
             .choices = {{"occupied", Text::tr("If occupied")}, {"always", Text::tr("Always")}}},
            [](auto &setup) -> auto & { return setup.start.capture; })),
    };
}

Option kalahPlayerOption(Seat seat)
{
    using enum KalahPlayer::Kind;
    std::vector<std::pair<Option::Choice, KalahPlayer>> players{
        {{"human", Text::tr("Human")}, {Human}},
        {{"greedy", Text::tr("Easy: greedy")}, {Greedy}},
        {{"depth-4", Text::tr("Medium: depth 4")}, {Search, 4}},
        {{"perfect", Text::tr("Hard: perfect play")}, {Perfect}},
        {{"best-chance", Text::tr("Best chance")}, {BestChance}}};
    for (int depth = 1; depth <= KalahPlayer::deepestSearch; ++depth) {
        if (depth != 4)
            players.emplace_back(depthChoice(depth, "depth-"), KalahPlayer{Search, depth});
    }
    return bindListed<KalahSetup>(
        {.name = seat == Seat::South ? "south" : "north",
         .label = seatName(seat),
         .help = fill(Text::tr("Who plays %1 in the window."), seatName(seat)),
         .choosesPlayer = true},
        players, [seat](auto &setup) -> auto & { return setup.players.at(static_cast<std::size_t>(seat)); });
}

std::vector<Option> kalahMatchOptions()
{
    constexpr auto inSettings = Option::Placement::Settings;
    return {
        kalahPlayerOption(Seat::South),
        kalahPlayerOption(Seat::North),
        thinkingTimeOption(),
        bindFlag<KalahSetup>(
            {.name = "resigns",
             .label = Text::tr("The computer resigns a proved loss"),
             .help = Text::tr("The computer gives up once it has proved that it loses to best play."),
             .placement = inSettings},
            &KalahSetup::computerResigns),
        bindChoice<KalahSetup>(
            {.name = "odds",
             .label = Text::tr("Beside each house"),
             .help =
                 Text::tr("Whether the board shows each house's share of won endings and its minimax value."),
             .choices = {{"hide", Text::tr("Nothing")}, {"show", Text::tr("Share and value")}},
             .placement = inSettings},
            &KalahSetup::showsOdds),
        bindOption<KalahSetup>(
            {.name = "moves",
             .kind = Option::Kind::Body,
             .help = Text::tr("The houses played so far, such as \"3 6 1\". The search starts after them.")},
            [](const KalahSetup &setup) { return housesText(setup.moves); },
            [](KalahSetup &setup, const QString &text) {
                setup.takeBackTo(0);
                return parseHouses(text).map([&](const std::vector<House> &houses) { setup.moves = houses; });
            }),
        plyOption(),
        bindFlag<KalahSetup>({.name = "resigned", .help = Text::tr("The side to move has given up.")},
                             &KalahSetup::resigned),
    };
}

std::vector<Option> kalahOptions()
{
    std::vector<Option> options{bindChoice<KalahSetup>(
        {.name = "task",
         .label = Text::tr("Task"),
         .help = Text::tr("Find the best move, or count every way in which the game can end."),
         .choices = {{"best", Text::tr("Best move")}, {"outcomes", Text::tr("All endings")}}},
        &KalahSetup::task)};
    std::ranges::move(kalahBoardOptions(), std::back_inserter(options));
    Option depth = depthOption(KalahSetup::deepestLimit, Text::tr("to the end"));
    depth.matters = [](const Setup &setup) {
        return static_cast<const KalahSetup &>(setup).task == KalahSetup::Task::Best;
    };
    options.push_back(depth);
    std::ranges::move(kalahMatchOptions(), std::back_inserter(options));
    return options;
}

std::vector<Example> kalahExamples()
{
    const auto game = [](int houses, int seeds, Assignments more = {}) {
        more.insert(more.end(), {{"houses", QString::number(houses)}, {"seeds", QString::number(seeds)}});
        return more;
    };
    const Assignment outcomes{"task", "outcomes"};
    return {
        {"chance", Text::tr("Kalah(3,1): the best chance is not the best move"), "alpha-beta", game(3, 1)},
        {"play",
         Text::tr("Play Kalah(6,4) against the computer"),
         "alpha-beta",
         {{"depth", "4"}, {"north", "depth-4"}, {"odds", "hide"}},
         true},
        {"perfect", Text::tr("Play Kalah(4,3) against perfect play"), "ordered",
         game(4, 3, {{"depth", "6"}, {"north", "perfect"}})},
        {"duel", Text::tr("Greedy against best chance, on Kalah(3,3)"), "ordered",
         game(3, 3, {{"depth", "4"}, {"south", "greedy"}, {"north", "best-chance"}})},
        {"endings", Text::tr("Kalah(2,1): its three endings"), "backtracking", game(2, 1, {outcomes})},
        {"endings-always", Text::tr("Kalah(2,1), always capturing"), "backtracking-iterative",
         game(2, 1, {outcomes, {"capture", "always"}})},
        {"one-loss", Text::tr("Kalah(1,2): one move, and a loss"), "backtracking", game(1, 2, {outcomes})},
        {"one-win", Text::tr("Kalah(1,3): one move, and a win"), "backtracking", game(1, 3, {outcomes})},
        {"walk", Text::tr("Kalah(3,3): a walk of 2,703,787 nodes"), "backtracking", game(3, 3, {outcomes})},
        {"merge", Text::tr("Kalah(4,2): 917 million endings without a walk"), fastAlgorithm,
         game(4, 2, {outcomes})},
        {"solve", Text::tr("Solve Kalah(6,4)"), fastAlgorithm, {{"odds", "hide"}}},
    };
}

std::vector<TextExport> kalahExports()
{
    std::vector<TextExport> exports = endingExports();
    exports.push_back(valueTableExport());
    return exports;
}

} // namespace

exercises::ExerciseKind kalahWorksheets();
exercises::Notation kalahNotation(const Setup &setup);

const Puzzle kalahPuzzle{
    .name = "kalah",
    .title = [] { return Text::tr("Kalah"); },
    .blank = []() -> std::unique_ptr<Setup> { return std::make_unique<KalahSetup>(); },
    .options = kalahOptions,
    .examples = kalahExamples,
    .exports = kalahExports,
    .growth = [](const Setup &setup) { return depthAxis(setup, KalahSetup::deepestLimit, 8); },
    .worksheets = kalahWorksheets,
    .notation = kalahNotation,
};

} // namespace lab

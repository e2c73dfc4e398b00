// Plays two UCI engines against each other, each opening once with either colour, and checks every move.

#include "core/base/text.h"
#include "tests/bench/uci_client.h"

#include <QCommandLineParser>
#include <QElapsedTimer>

#include <cmath>
#include <cstdio>

namespace lab::bench {
namespace {

struct Contestant {
    Contestant(const QString &command, const QStringList &options) : name(command), client(command, options)
    {
    }

    QString name;
    UciClient client;
    int wins = 0;
    std::array<int, 3> faults{};
    qint64 moves = 0;
    qint64 totalMs = 0;
    qint64 slowestMs = 0;
};

/// Plays to the end, which a fault also is, and says how it came. Draws are claimed at once.
QString playGame(chess::GameLine &game, const std::array<Contestant *, 2> &byColour, int moveMs)
{
    constexpr std::array faultNames{"illegal move", "hang", "crash"};
    while (game.status() == chess::GameStatus::Ongoing) {
        const std::size_t side = chess::indexOf(game.position().sideToMove());
        Contestant &mover = *byColour.at(side);
        QElapsedTimer timer;
        timer.start();
        const auto answer = mover.client.ask(game, fill("go movetime %1", moveMs), moveMs);
        if (!answer) {
            ++mover.faults.at(chess::indexOf(answer.error()));
            ++byColour.at(1 - side)->wins;
            return fill("%1 by %2", QString(faultNames.at(chess::indexOf(answer.error()))), mover.name);
        }
        ++mover.moves;
        mover.totalMs += timer.elapsed();
        mover.slowestMs = std::max(mover.slowestMs, timer.elapsed());
        game.play(answer->move);
    }
    if (game.status() == chess::GameStatus::Checkmate)
        ++byColour.at(1 - chess::indexOf(game.position().sideToMove()))->wins;
    return chess::fieldOf(game.status());
}

void printMatchSummary(const Contestant &first, const Contestant &second, int games)
{
    const int draws = games - first.wins - second.wins;
    const double score = (first.wins + (0.5 * draws)) / games;
    const double variance = ((first.wins + (0.25 * draws)) / games) - (score * score);
    std::printf("%s scores %.1f%% (standard error %.1f) in %d games: %d won, %d drawn, %d lost\n",
                qPrintable(first.name), 100 * score, 100 * std::sqrt(variance / games), games, first.wins,
                draws, second.wins);
    for (const Contestant *each : {&first, &second})
        std::printf("%s: %d illegal moves, %d hangs, %d crashes; %lld ms a move, %lld at most\n",
                    qPrintable(each->name), each->faults[0], each->faults[1], each->faults[2],
                    each->totalMs / std::max<qint64>(each->moves, 1), each->slowestMs);
}

/// Gives whether the first engine made no fault.
Result<bool> runMatch(const QCommandLineParser &arguments)
{
    const QStringList openings = epdLines(arguments.value("openings"));
    const int games = arguments.value("games").toInt();
    const int moveMs = arguments.value("ms").toInt();
    if (arguments.positionalArguments().size() != 2 || openings.isEmpty() || games < 1 || moveMs < 1)
        return failure("Give two engines, a file of --openings, and --games and --ms above 0. See --help.");
    Contestant first(arguments.positionalArguments().at(0), arguments.values("first-option"));
    Contestant second(arguments.positionalArguments().at(1), arguments.values("second-option"));
    for (int number = 0; number < games; ++number) {
        const Result<chess::Position> start = epdPosition(openings[(number / 2) % openings.size()]);
        if (!start)
            return failure(start.error());
        for (Contestant *each : {&first, &second})
            if (!each->client.newGame())
                return failure(each->name + " does not answer as a UCI engine.");
        chess::GameLine game(*start);
        const QString ending = playGame(
            game, number % 2 == 0 ? std::array{&first, &second} : std::array{&second, &first}, moveMs);
        std::printf("game %d: %s after %zu plies; +%d -%d\n", number + 1, qPrintable(ending),
                    game.moves().size(), first.wins, second.wins);
        std::fflush(stdout);
    }
    printMatchSummary(first, second, games);
    return first.faults == std::array{0, 0, 0};
}

} // namespace
} // namespace lab::bench

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.setApplicationDescription("Plays a match. Exits with 1 if the first engine makes a fault.");
    arguments.addHelpOption();
    arguments.addPositionalArgument("first", "An engine's command, such as \"puzzlelab uci\".");
    arguments.addPositionalArgument("second", "Its opponent's.");
    arguments.addOptions(
        {{"openings", "Start positions, one a line.", "EPD"},
         {"games", "The number of games.", "N", "100"},
         {"ms", "The time for a move.", "N", "50"},
         {"first-option", "A UCI option of the first engine; may be repeated.", "NAME=VALUE"},
         {"second-option", "The same for the second.", "NAME=VALUE"}});
    arguments.process(application);
    const lab::Result<bool> faultless = lab::bench::runMatch(arguments);
    if (!faultless) {
        std::fprintf(stderr, "%s\n", qPrintable(faultless.error().message));
        return 2;
    }
    return *faultless ? 0 : 1;
}

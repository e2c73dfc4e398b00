// Runs EPD test positions. Perft counts (;D1 20) are checked against our rules; best moves (bm), moves
// to avoid (am) and mates (dm) against any UCI engine.

#include "core/base/text.h"
#include "core/puzzles/chess/rules/perft.h"
#include "tests/bench/uci_client.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QRegularExpression>

#include <cstdio>

namespace lab::bench {
namespace {

QStringList operandsOf(const QString &line, const QString &opcode)
{
    return QRegularExpression("[ ;]" + opcode + " ([^;]*)")
        .match(line)
        .captured(1)
        .split(u' ', Qt::SkipEmptyParts);
}

Result<> checkPerft(const chess::Position &position, const QString &line, unsigned threads)
{
    static const QRegularExpression count(R"(;\s*D([0-9]+) ([0-9]+))");
    for (const QRegularExpressionMatch &match : count.globalMatch(line)) {
        Budget budget({}, {});
        const std::uint64_t leaves =
            chess::perft(position, match.captured(1).toInt(), budget, {.threads = threads}).value_or(0);
        if (leaves != match.captured(2).toULongLong())
            return failure(fill("%1 leaves at depth %2", leaves, match.captured(1)));
    }
    return {};
}

Result<> checkMove(const chess::Position &position, const QString &line, UciClient &client,
                   const QCommandLineParser &arguments)
{
    constexpr int longestDepthSearchMs = 60'000;
    const int moveMs = arguments.value("ms").toInt();
    if (!client.newGame())
        return failure("no answer from --engine");
    const chess::GameLine game(position);
    const auto answer = arguments.isSet("depth")
                            ? client.ask(game, "go depth " + arguments.value("depth"), longestDepthSearchMs)
                            : client.ask(game, fill("go movetime %1", moveMs), moveMs);
    if (!answer)
        return failure("no legal move");
    const auto isListed = [&](const QStringList &moves) {
        return std::ranges::any_of(
            moves, [&](const QString &move) { return chess::parseMove(position, move) == answer->move; });
    };
    const QStringList best = operandsOf(line, "bm");
    if ((!best.isEmpty() && !isListed(best)) || isListed(operandsOf(line, "am")))
        return failure("played " + chess::sanOf(position, answer->move));
    const std::optional<int> found = answer->mate;
    if (const QStringList mate = operandsOf(line, "dm"); !mate.isEmpty() && found != mate[0].toInt())
        return failure(found ? fill("mate in %1", *found) : "no mate");
    return {};
}

bool runSuite(const QString &path, const QCommandLineParser &arguments)
{
    UciClient client(arguments.value("engine"), arguments.values("option"));
    const QStringList lines = epdLines(path);
    QElapsedTimer timer;
    timer.start();
    int passed = 0;
    for (const QString &line : lines) {
        const Result<> result = epdPosition(line).and_then([&](const chess::Position &position) {
            return line.contains(QRegularExpression(R"(;\s*D[0-9])"))
                       ? checkPerft(position, line, arguments.value("threads").toUInt())
                       : checkMove(position, line, client, arguments);
        });
        if (result)
            ++passed;
        else
            std::printf("%s: %s\n", qPrintable(result.error().message), qPrintable(line));
    }
    std::printf("%s: %d of %d in %lld ms\n", qPrintable(path), passed, toInt(lines.size()), timer.elapsed());
    return passed > 0 && passed == lines.size();
}

} // namespace
} // namespace lab::bench

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.setApplicationDescription("Runs test positions. Exits with 1 if any fails.");
    arguments.addHelpOption();
    arguments.addPositionalArgument("files", "EPD files.", "FILE...");
    arguments.addOptions({{"engine", "An engine's command, such as \"puzzlelab uci\".", "COMMAND"},
                          {"option", "A UCI option; may be repeated.", "NAME=VALUE"},
                          {"ms", "The time for a position.", "N", "1000"},
                          {"depth", "A depth to search to, in place of the time.", "N"},
                          {"threads", "For perft; 0 is one for each core.", "N", "1"}});
    arguments.process(application);
    if (arguments.positionalArguments().isEmpty())
        arguments.showHelp(2);
    bool allPassed = true;
    for (const QString &path : arguments.positionalArguments())
        allPassed = lab::bench::runSuite(path, arguments) && allPassed;
    return allPassed ? 0 : 1;
}

#include "core/formats/text_file.h"
#include "core/puzzles/kalah/game_assembly.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/puzzles/kalah/outcomes.h"

#include <QIODevice>

namespace lab {
namespace {

constexpr std::uint64_t mostWalkedEndings = 2'000'000'000;

/// How many endings a walk will meet, so that one without end is refused and the others show progress.
Result<std::uint64_t> endingsToWalk(const KalahBoard &board, const StopFlag &stop)
{
    if (board.isOver())
        return 1;
    // No game of at most this many endings needs so long.
    Budget budget({.nodes = 3'000'000}, {stop});
    BigCount total;
    for (const Endings &endings : countEndings(board, budget).value_or(std::vector<Endings>()))
        total += endings.total();
    if (budget.stopped() || total > mostWalkedEndings)
        return failure(fill(
            Text::tr(
                "This game has too many endings to write out: the limit is %1. Play some moves first, or take a smaller board."),
            grouped(mostWalkedEndings)));
    return static_cast<std::uint64_t>(total);
}

void appendEnding(QByteArray &text, const std::vector<House> &line, Cost margin, TextFormat format)
{
    const bool json = format == TextFormat::Json;
    text += json ? "{\"moves\": [" : "";
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        if (ply > 0)
            text += json ? ',' : ' ';
        text += json ? "\"" : "";
        text += static_cast<char>('1' + line[ply]);
        text += json ? "\"" : "";
    }
    if (format != TextFormat::Text)
        text += (json ? "], \"value\": " : ",") + QByteArray::number(margin);
    text += json ? '}' : '\n';
}

Result<> writeEndings(QIODevice &device, const Setup &setup, Cost sign, TextFormat format,
                      const ExportWatch &watch)
{
    const KalahBoard &board = static_cast<const KalahSetup &>(setup).position();
    const Result<std::uint64_t> total = endingsToWalk(board, watch.stop);
    if (!total)
        return failure(total.error());

    const bool json = format == TextFormat::Json;
    QByteArray pending = format == TextFormat::Csv ? "moves,value\n" : QByteArray(json ? "[" : "");
    std::uint64_t met = 0;
    bool any = false;
    bool written = true;
    const auto report = [&](const Progress &) {
        if (watch.onProgress)
            watch.onProgress(static_cast<double>(met) / static_cast<double>(*total));
    };
    CountingRecorder recorder({}, {watch.stop, report}, Discipline::Stack, {});
    KalahAssembly game(board);
    backtrack(game, recorder, [&] {
        ++met;
        if (std::clamp<Cost>(game.detail(), -1, 1) != sign)
            return true;
        if (json)
            pending += std::exchange(any, true) ? ",\n" : "\n";
        appendEnding(pending, game.line(), game.detail(), format);
        written = pending.size() < (1 << 16) || device.write(std::exchange(pending, {})) >= 0;
        return written;
    });
    if (recorder.stopped())
        return exportStopped();
    if (!written || device.write(json ? pending + "\n]\n" : pending) < 0)
        return cannotWrite({}, device);
    return {};
}

} // namespace

std::vector<TextExport> endingExports()
{
    const auto ofSign = [](const char *name, const QString &title, Cost sign) {
        return TextExport{name,
                          title,
                          {},
                          false,
                          [sign](QIODevice &device, const TextExport::Source &source, TextFormat format,
                                 const ExportWatch &watch) {
                              return writeEndings(device, source.setup, sign, format, watch);
                          }};
    };
    return {ofSign("wins", Text::tr("The moves of every win…"), 1),
            ofSign("losses", Text::tr("The moves of every loss…"), -1),
            ofSign("draws", Text::tr("The moves of every draw…"), 0)};
}

} // namespace lab

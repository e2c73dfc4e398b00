#include "core/puzzles/chess/uci/uci_commands.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/move_text.h"

namespace lab::chess {
namespace {

/// The number after `name`. One below `least`, such as the clock of a player who is late, is raised to it.
template <class Number>
std::optional<Number> uciNumber(const QStringList &words, const QString &name, Number least)
{
    const qsizetype index = words.indexOf(name);
    bool isNumber = false;
    const qint64 number = index < 0 ? 0 : words.value(index + 1).toLongLong(&isNumber);
    if (!isNumber)
        return std::nullopt;
    return static_cast<Number>(std::clamp<qint64>(number, least, std::numeric_limits<Number>::max()));
}

std::optional<std::chrono::milliseconds> uciTime(const QStringList &words, const QString &name)
{
    const std::optional<qint64> time = uciNumber<qint64>(words, name, 0);
    return time ? std::optional(std::chrono::milliseconds(*time)) : std::nullopt;
}

std::optional<GameClock> uciClock(const QStringList &words, Colour mover)
{
    const QString side = mover == Colour::White ? "w" : "b";
    const std::optional<std::chrono::milliseconds> left = uciTime(words, side + "time");
    if (!left)
        return std::nullopt;
    const std::optional<int> moves = uciNumber(words, "movestogo", 0);
    return GameClock{*left, uciTime(words, side + "inc").value_or(std::chrono::milliseconds(0)),
                     moves == 0 ? std::nullopt : moves};
}

std::vector<Move> uciSearchMoves(const QStringList &words, const Position &position)
{
    std::vector<Move> moves;
    if (const qsizetype index = words.indexOf("searchmoves"); index >= 0)
        for (const QString &word : words.mid(index + 1))
            if (const Result<Move> move = parseMove(position, word))
                moves.push_back(*move);
    return moves;
}

} // namespace

Result<GameLine> parseUciPosition(const QStringList &words)
{
    const qsizetype movesAt = words.contains("moves") ? words.indexOf("moves") : words.size();
    const QStringList setup = words.first(movesAt);
    Result<Position> start;
    if (setup.contains("fen"))
        start = parseFen(setup.mid(setup.indexOf("fen") + 1, 6).join(u' '));
    else if (!setup.contains("startpos"))
        return failure(Text::tr("A position needs startpos or fen."));
    if (!start)
        return failure(start.error());
    GameLine game(*start);
    return game.play(words.mid(movesAt + 1).join(u' ')).map([&] { return game; });
}

GoCommand parseUciGo(const QStringList &words, const Position &position)
{
    GoCommand go{.limits = {.depth = uciNumber(words, "depth", 1),
                            .time = uciTime(words, "movetime"),
                            .nodes = uciNumber<qint64>(words, "nodes", 1),
                            .clock = uciClock(words, position.sideToMove()),
                            .mate = uciNumber<std::int16_t>(words, "mate", 1),
                            .searchMoves = uciSearchMoves(words, position)},
                 .infinite = words.contains("infinite"),
                 .ponder = words.contains("ponder")};
    if (go.infinite)
        go.limits = {.searchMoves = go.limits.searchMoves};
    return go;
}

QString uciInfo(const Thought &thought)
{
    const QString score = thought.mate ? fill("mate %1", *thought.mate) : fill("cp %1", thought.centipawns);
    const double speed = static_cast<double>(thought.nodes) / std::max(thought.seconds, 1e-6);
    QString text =
        fill("info depth %1 seldepth %2 score %3 nodes %4 nps %5 time %6", thought.depth,
             thought.selectiveDepth, score, thought.nodes, qRound64(speed), qRound64(thought.seconds * 1000));
    if (!thought.line.empty())
        text += " pv";
    for (const Move move : thought.line)
        text += u' ' + uciOf(move);
    return text;
}

QString uciBestMove(const std::vector<Move> &line)
{
    const QString best = "bestmove " + uciOf(line.empty() ? Move::null() : line[0]);
    return line.size() > 1 ? best + " ponder " + uciOf(line[1]) : best;
}

} // namespace lab::chess

#include "core/puzzles/chess/chess_players.h"

#include "core/families/game/game_algorithms.h"
#include "core/puzzles/chess/engine/engine.h"
#include "core/puzzles/chess/rules/names.h"

namespace lab {
namespace {

/// Always has a score. Deepening finds the move that minimax would, and has one ready when it is stopped.
GameResult chessThought(const ChessSetup &setup, ChessPlayer player, const Supervisor &supervisor,
                        std::optional<chess::Move> only = {})
{
    CountingRecorder recorder({}, supervisor, Discipline::Stack, {});
    if (player.kind == ChessPlayer::Kind::Engine)
        return engineResult(setup, std::nullopt, setup.thinkingTime, recorder, only);
    chess::ChessGame game(setup.shown(), setup.judgement);
    if (only)
        game.keepOnly(*only);
    if (GameResult result = searchGame(game, GameMethod::Deepening, player.depth, &recorder); result.score)
        return result;
    CountingRecorder unwatched({}, {}, Discipline::Stack, {});
    return searchGame(game, GameMethod::Deepening, 1, &unwatched);
}

Cost valueOfThought(const GameResult &result)
{
    return result.score.value_or(Score()).value;
}

/// A search for the best move, one without that move, and so on, all to the depth that the first reached.
Ranking engineRanking(const ChessSetup &setup, chess::Move played, const Supervisor &supervisor)
{
    const chess::MoveList legal = legalMoves(setup.position());
    chess::ThinkLimits limits{.time = setup.thinkingTime / 2};
    limits.searchMoves.assign(legal.begin(), legal.end());
    Ranking ranking{.depth = 4};
    while (!limits.searchMoves.empty() && !supervisor.stop.raised()) {
        Budget budget({}, supervisor);
        const chess::Thought thought = think(setup.shown(), limits, budget);
        ranking.moves.push_back({chess::placeOf(thought.line.front()), {thought.centipawns}});
        limits.depth = limits.depth.value_or(thought.depth);
        limits.time = 2 * setup.thinkingTime;
        std::erase_if(limits.searchMoves, [&](chess::Move move) {
            return move == thought.line.front() || (ranking.moves.size() >= 3 && move != played);
        });
    }
    ranking.basis = fill(Text::tr("Scores are in pawns for %1, from the full engine at depth %2."),
                         chess::nameOf(setup.position().sideToMove()), limits.depth.value_or(0));
    return ranking;
}

} // namespace

Ranking rankChessMoves(const ChessSetup &setup, ChessPlayer player, chess::Move played,
                       const Supervisor &supervisor)
{
    if (player.kind == ChessPlayer::Kind::Engine)
        return engineRanking(setup, played, supervisor);
    if (player.kind == ChessPlayer::Kind::Human)
        player = {ChessPlayer::Kind::Search, ChessSetup::usualDepth};
    Ranking ranking{.basis = fill(Text::tr("Scores are in pawns for %1, from a search to depth %2."),
                                  chess::nameOf(setup.position().sideToMove()), player.depth),
                    .depth = player.depth};
    for (const chess::Move move : legalMoves(setup.position())) {
        if (supervisor.stop.raised())
            break;
        const GameResult thought = chessThought(setup, player, supervisor, move);
        ranking.moves.push_back({chess::placeOf(move), {valueOfThought(thought)}});
        if (move == played && thought.line.size() > 1)
            ranking.basis.prepend(
                fill(Text::tr("The search expects %1."), setup.notation(setup.lineNames(thought.line))) +
                u' ');
    }
    return ranking;
}

GameResult engineResult(const ChessSetup &setup, std::optional<int> depth,
                        std::optional<std::chrono::milliseconds> time, Budget &budget,
                        std::optional<chess::Move> only)
{
    chess::ThinkLimits limits{.depth = depth, .time = time};
    if (only)
        limits.searchMoves.push_back(*only);
    const chess::Thought thought = think(setup.shown(), limits, budget);
    GameResult result{Score{thought.centipawns, Accuracy::Exact, thought.isShortestMate},
                      chess::placesOf(thought.line),
                      {},
                      thought.depth};
    if (!result.line.empty())
        result.moves.push_back({result.line.front(), {thought.centipawns}});
    return result;
}

Decision decideChess(const ChessSetup &setup, ChessPlayer player, const Supervisor &supervisor)
{
    const GameResult result = chessThought(setup, player, supervisor);
    return {result.line.front(),
            fill(Text::tr("The computer's estimate at depth %1 is %2 for %3."), result.depth,
                 setup.valueText(valueOfThought(result)), chess::nameOf(setup.position().sideToMove()))};
}

bool acceptsDraw(const ChessSetup &setup, const Supervisor &supervisor)
{
    // The engine judges at every level, since a shallow search flatters whoever moves last in it.
    Budget budget({}, supervisor);
    const Cost forTheOfferer = valueOfThought(engineResult(setup, 8, std::nullopt, budget));
    return forTheOfferer >= (setup.position().moveNumber() > 30 ? -10 : 100);
}

Refutation refute(const ChessSetup &setup, ChessPlayer player, chess::Move move, const Supervisor &supervisor)
{
    const GameResult best = chessThought(setup, player, supervisor);
    const bool isBest = best.line.front() == chess::placeOf(move);
    const GameResult tried = isBest ? best : chessThought(setup, player, supervisor, move);
    const QString name = setup.lineNames(tried.line).first();
    const QString line = setup.notation(setup.lineNames(tried.line));
    const QString score = setup.valueText(valueOfThought(tried));
    if (isBest)
        return {tried.line, fill(Text::tr("%1 is the search's own choice, at %2: %3."), name, score, line)};
    const QString bestName = setup.lineNames(best.line).first();
    if (valueOfThought(tried) >= valueOfThought(best))
        return {tried.line, fill(Text::tr("Nothing refutes %1: it scores %2, and %3 only came first."), name,
                                 score, bestName)};
    return {tried.line, fill(Text::tr("%1 scores %2 where %3 scores %4, because of %5."), name, score,
                             bestName, setup.valueText(valueOfThought(best)), line)};
}

} // namespace lab

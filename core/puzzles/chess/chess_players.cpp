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

} // namespace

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
            fill(Text::tr("Its estimate at depth %1 is %2 for %3."), result.depth,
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

#include "core/families/game/game_algorithms.h"
#include "core/puzzles/chess/chess_findings.h"
#include "core/puzzles/chess/chess_players.h"
#include "core/puzzles/chess/engine/score.h"
#include "core/puzzles/chess/rules/perft.h"

namespace lab {
namespace {

/// A search that has finished any depth has a move to play, so a limit does not leave it unsolved.
Answer chessAnswer(const ChessSetup &setup, const GameResult &result)
{
    Answer answer = gameAnswer(setup, result, false);
    answer.findings = std::make_shared<ChessScores>(result);
    if (answer.moves && answer.moves->empty()) {
        answer.solved = false;
        answer.moves.reset();
        answer.reason = setup.describeStatus();
    }
    return answer;
}

/// Whether a search that left out no move has seen a mate within its depth, which no deeper search can
/// change.
bool isMateWithin(Cost value, int depth)
{
    const std::optional<int> moves = chess::fast::movesToMate(toInt(value));
    return moves && (*moves > 0 ? (2 * *moves) - 1 : -2 * *moves) <= depth;
}

Answer searchChess(const ChessSetup &setup, GameMethod method, AnyRecorder recorder)
{
    const int depth = setup.depth.value_or(ChessSetup::usualDepth);
    chess::ChessGame game(setup.shown(), setup.judgement);
    if (setup.compulsoryDraw())
        game.endAsDraw();
    GameResult result = searchGame(game, method, depth, recorder);
    if (result.score && isMateWithin(result.score->value, result.depth))
        result.score->isFinal = true;
    Answer answer = chessAnswer(setup, result);
    if (answer.solved && budgetOf(recorder).stopped())
        answer.remark = fill(Text::tr("The search was stopped, so this is from depth %1 and not %2."),
                             result.depth, depth);
    return answer;
}

Answer solveChessFast(const ChessSetup &setup, Budget &budget)
{
    switch (setup.task) {
    case ChessSetup::Task::Status: return {.solved = true, .findings = std::make_shared<ChessStatus>()};
    case ChessSetup::Task::Evaluate:
        return {.solved = true,
                .cost = evaluate(setup.position(), setup.judgement.weights),
                .findings = std::make_shared<ChessTerms>()};
    case ChessSetup::Task::Perft:
        if (const auto leaves = perft(setup.position(), setup.depth.value_or(ChessSetup::usualDepth), budget,
                                      {setup.search.threads}))
            return {.solved = true,
                    .figures = {{"leaves", Text::tr("leaves"), QString::number(*leaves), true}}};
        return {};
    case ChessSetup::Task::Best: break;
    }
    if (setup.compulsoryDraw())
        return chessAnswer(setup, {.score = Score(), .depth = 0});
    const Limits &limits = setup.search.limits;
    const bool bounded = setup.depth || limits.time || limits.nodes;
    return chessAnswer(
        setup,
        engineResult(setup, setup.depth, bounded ? std::nullopt : std::optional(setup.thinkingTime), budget));
}

} // namespace

std::vector<Algorithm> ChessSetup::algorithms() const
{
    using enum GameMethod;
    std::vector<Algorithm> all;
    for (const GameMethod method : {Minimax, AlphaBeta, Ordered, Deepening}) {
        Algorithm &algorithm =
            all.emplace_back(describeGameMethod(method, {.quiesces = judgement.quiescence}));
        algorithm.solve = [method](const Setup &setup, AnyRecorder recorder) {
            return searchChess(static_cast<const ChessSetup &>(setup), method, recorder);
        };
        if (task != Task::Best)
            algorithm.objection = Text::tr("It only searches for the best move.");
    }
    all.push_back(makeFastAlgorithm(
        task == Task::Best
            ? Text::tr(
                  "The full engine, with an evaluation of its own. It thinks for a second unless a depth is set.")
            : Text::tr("Answers at full speed, with no steps to watch."),
        [](const Setup &setup, Budget &budget) {
            return solveChessFast(static_cast<const ChessSetup &>(setup), budget);
        }));
    return all;
}

} // namespace lab

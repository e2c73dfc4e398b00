#include "core/families/game/game_algorithms.h"
#include "core/puzzles/kalah/exact_solver.h"
#include "core/puzzles/kalah/kalah_game.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/puzzles/kalah/outcomes.h"

namespace lab {
namespace {

Answer kalahLineAnswer(KalahBoard board, const std::vector<House> &houses)
{
    std::vector<Place> line;
    line.reserve(houses.size());
    for (const House house : houses)
        line.push_back(placeOfPit(board.sow(house).from));
    return {true, line};
}

Answer searchKalah(const KalahSetup &setup, GameMethod method, AnyRecorder recorder)
{
    const GameResult result =
        searchGame(KalahGame(setup.position()), method, setup.depth.value_or(toTheEnd), recorder);
    return gameAnswer(setup, result, budgetOf(recorder).stopped());
}

Answer solveKalahFast(const KalahSetup &setup, AnyRecorder recorder)
{
    const KalahBoard &board = setup.position();
    Budget &budget = budgetOf(recorder);
    if (setup.task == KalahSetup::Task::Outcomes) {
        const auto endings = board.isOver() ? std::vector<Endings>() : countEndings(board, budget);
        return endings ? outcomesAnswer(board, *endings, true) : Answer();
    }
    if (setup.depth)
        return searchKalah(setup, GameMethod::Deepening, recorder);
    const std::optional<PerfectPlay> perfect = solveKalah(board, LineLength::WholeGame, budget);
    if (!perfect)
        return {};
    Answer answer = kalahLineAnswer(board, perfect->line);
    answer.cost = perfect->value;
    return answer;
}

Answer playGreedily(const KalahSetup &setup, AnyRecorder /*recorder*/)
{
    const KalahBoard &board = setup.position();
    return kalahLineAnswer(board, board.isOver() ? std::vector<House>() : std::vector{greedyHouse(board)});
}

Answer playBestChance(const KalahSetup &setup, AnyRecorder recorder)
{
    const KalahBoard &board = setup.position();
    if (board.isOver())
        return kalahLineAnswer(board, {});
    const std::optional<std::vector<Endings>> endings = countEndings(board, budgetOf(recorder));
    if (!endings)
        return {};
    const House house = bestChanceHouse(*endings);
    const Endings &best = (*endings)[toSize(house)];
    Answer answer = kalahLineAnswer(board, {house});
    answer.remark = fill(Text::tr("It wins the largest share of the endings, %1."),
                         percentText(shareOf(best.wins, best)));
    return answer;
}

Algorithm steplessKalah(Description description, Answer (*solve)(const KalahSetup &, AnyRecorder))
{
    description.discipline = Discipline::Stack;
    return {std::move(description), [solve](const Setup &setup, AnyRecorder recorder) {
                return solve(static_cast<const KalahSetup &>(setup), recorder);
            }};
}

} // namespace

std::vector<Algorithm> KalahSetup::algorithms() const
{
    using enum GameMethod;
    std::vector<Algorithm> all;
    for (const GameMethod method : {Minimax, AlphaBeta, Ordered, Deepening}) {
        all.push_back(describeGameMethod(method, {}));
        all.back().solve = [method](const Setup &setup, AnyRecorder recorder) {
            return searchKalah(static_cast<const KalahSetup &>(setup), method, recorder);
        };
    }
    all.push_back(steplessKalah({"greedy", Text::tr("Greedy (one move)"),
                                 Text::tr("Plays for the most seeds now, and prefers an extra turn.")},
                                playGreedily));
    all.push_back(steplessKalah(
        {"best-chance", Text::tr("Best chance (one move)"),
         Text::tr("Plays the house with the highest share of won endings, which may lose to best play.")},
        playBestChance));
    for (Algorithm &algorithm : all)
        algorithm.objection =
            task == Task::Best ? QString() : Text::tr("It chooses a move, and does not count endings.");
    for (Algorithm &walk : outcomeWalks()) {
        walk.objection =
            task == Task::Outcomes ? QString() : Text::tr("It counts endings, and does not choose a move.");
        all.push_back(std::move(walk));
    }
    all.push_back(steplessKalah(
        describeFast(Text::tr(
            "The tuned solver: the exact value and a perfect game, or the endings counted by merging equal positions.")),
        solveKalahFast));
    return all;
}

} // namespace lab

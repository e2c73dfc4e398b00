#include "core/puzzles/kalah/kalah_players.h"

#include "core/base/random.h"
#include "core/families/game/deepening.h"
#include "core/puzzles/kalah/exact_solver.h"
#include "core/puzzles/kalah/kalah_game.h"
#include "core/puzzles/kalah/kalah_notation.h"
#include "core/puzzles/kalah/outcomes.h"

#include <QLocale>

#include <cmath>

namespace lab {
namespace {

using Milliseconds = std::chrono::milliseconds;

Budget thinkingBudget(Milliseconds time, const Supervisor &supervisor)
{
    return {{.time = time, .megabytes = 512}, supervisor};
}

/// Always has a score, since one round is done whatever the time.
GameResult deepenWithin(const KalahBoard &board, int depth, Milliseconds time, const Supervisor &supervisor)
{
    KalahGame game(board);
    CountingRecorder timed({.time = time}, supervisor, Discipline::Stack, {});
    if (GameResult result = deepening(game, timed, depth); result.score)
        return result;
    game = KalahGame(board);
    CountingRecorder untimed({}, {}, Discipline::Stack, {});
    return deepening(game, untimed, 1);
}

/// Knuth's estimate: a random game stands for as many endings as the product of the choices on its way.
double sampledShare(const KalahBoard &start, Seat seat, Random &random)
{
    constexpr int games = 3000;
    double won = 0;
    double all = 0;
    for (int game = 0; game < games; ++game) {
        KalahBoard board = start;
        double weight = 1;
        while (!board.isOver()) {
            std::array<House, KalahBoard::mostHouses> open{};
            std::size_t choices = 0;
            for (House house = 0; house < board.houses; ++house) {
                if (board.canSow(house))
                    open.at(choices++) = house;
            }
            weight = std::min(weight * static_cast<double>(choices), 1e300);
            board.sow(open.at(random.below(choices)));
        }
        all += weight;
        won += board.marginOf(seat) > 0 ? weight : 0;
    }
    return won / all;
}

void findShares(HouseOdds &odds, const KalahBoard &board, Milliseconds time, const Supervisor &supervisor)
{
    Budget budget = thinkingBudget(time, supervisor);
    const auto endings = countEndings(board, budget);
    odds.sharesAreExact = endings.has_value();
    odds.shares.resize(toSize(board.houses));
    Random random(1);
    for (House house = 0; house < board.houses; ++house) {
        if (!board.canSow(house))
            continue;
        KalahBoard next = board;
        next.sow(house);
        odds.shares[toSize(house)] = endings
                                         ? shareOf((*endings)[toSize(house)].wins, (*endings)[toSize(house)])
                                         : sampledShare(next, board.mover, random);
    }
}

void findValues(HouseOdds &odds, const KalahBoard &board, Milliseconds time, const Supervisor &supervisor)
{
    Budget budget = thinkingBudget(time * 2 / 3, supervisor);
    const auto values = solveEachHouse(board, budget);
    odds.valuesAreExact = values.has_value();
    odds.values = values.value_or(HouseValues(toSize(board.houses)));
    for (House house = 0; house < board.houses && !values; ++house) {
        if (!board.canSow(house))
            continue;
        KalahBoard next = board;
        next.sow(house);
        const Score score =
            deepenWithin(next, toTheEnd, time / (3 * board.houses), supervisor).score.value_or(Score());
        odds.values[toSize(house)] = toInt(score.value) * (next.mover == board.mover ? 1 : -1);
    }
}

/// Empty if the time does not allow that depth.
std::optional<HouseValues> valuesAtDepth(const KalahBoard &board, int depth, Milliseconds time,
                                         const Supervisor &supervisor)
{
    HouseValues values(toSize(board.houses));
    for (House house = 0; house < board.houses; ++house) {
        if (!board.canSow(house))
            continue;
        KalahBoard next = board;
        next.sow(house);
        Cost value = KalahGame(next).value();
        if (depth > 1 && !next.isOver()) {
            const GameResult result = deepenWithin(next, depth - 1, time, supervisor);
            const Score score = result.score.value_or(Score());
            if (result.depth < depth - 1 && !score.isFinal)
                return std::nullopt;
            value = score.value;
        }
        values[toSize(house)] = toInt(value) * (next.mover == board.mover ? 1 : -1);
    }
    return values;
}

Decision provedDecision(const KalahBoard &board, House house, int margin, bool resigns)
{
    const QString winner = seatName(margin > 0 ? board.mover : opponentOf(board.mover));
    const QString remark =
        margin == 0 ? Text::tr("Proved: best play draws.")
                    : fill(Text::tr("Proved: with best play %1 wins by %2."), winner, std::abs(margin));
    return {resigns && margin < 0 ? std::nullopt : std::optional(placeOfPit(board.pitOf(board.mover, house))),
            remark};
}

Decision decideByChance(const KalahBoard &board, Milliseconds time, const Supervisor &supervisor)
{
    HouseOdds odds;
    findShares(odds, board, time, supervisor);
    const auto best = std::ranges::max_element(odds.shares);
    return {
        placeOfPit(board.pitOf(board.mover, toInt(best - odds.shares.begin()))),
        fill(
            odds.sharesAreExact
                ? Text::tr("It wins the largest share of the endings, %1.")
                : Text::tr(
                      "There are too many endings to count in the time, so this is an estimate: it wins about %1 of them."),
            percentText(best->value_or(0)))};
}

} // namespace

House greedyHouse(const KalahBoard &board)
{
    House best = 0;
    std::pair most{-1, false};
    for (House house = 0; house < board.houses; ++house) {
        if (!board.canSow(house))
            continue;
        KalahBoard next = board;
        const bool movesAgain = next.sow(house).movesAgain;
        if (const std::pair gain{next.seedsIn(next.storeOf(board.mover)), movesAgain}; gain > most) {
            most = gain;
            best = house;
        }
    }
    return best;
}

House bestChanceHouse(const std::vector<Endings> &byHouse)
{
    const auto smallerShare = [](const Endings &a, const Endings &b) {
        return a.total() == 0 ? b.total() > 0 : a.wins * b.total() < b.wins * a.total();
    };
    return toInt(std::ranges::max_element(byHouse, smallerShare) - byHouse.begin());
}

HouseOdds oddsOf(const KalahBoard &board, std::chrono::milliseconds time, const StopFlag &stop)
{
    HouseOdds odds;
    findShares(odds, board, time / 3, {stop});
    findValues(odds, board, time * 2 / 3, {stop});
    return odds;
}

Decision decideKalah(const KalahBoard &board, KalahPlayer player, ThinkingRules rules,
                     const Supervisor &supervisor)
{
    using enum KalahPlayer::Kind;
    if (player.kind == Greedy)
        return {placeOfPit(board.pitOf(board.mover, greedyHouse(board)))};
    if (player.kind == BestChance)
        return decideByChance(board, rules.time, supervisor);
    if (player.kind != Search) {
        Budget budget = thinkingBudget(rules.time * 2 / 3, supervisor);
        if (const auto perfect = solveKalah(board, LineLength::FirstMove, budget))
            return provedDecision(board, perfect->line.front(), perfect->value, rules.resigns);
        rules.time /= 3;
    }
    const GameResult result =
        deepenWithin(board, player.kind == Search ? player.depth : toTheEnd, rules.time, supervisor);
    const Score score = result.score.value_or(Score());
    if (score.isFinal)
        return provedDecision(board, houseOf(board, result.line.front()), toInt(score.value), rules.resigns);
    return {
        result.line.front(),
        fill(
            player.kind == Search && result.depth == player.depth
                ? Text::tr("The computer's estimate at depth %1 is %2 for %3.")
                : Text::tr(
                      "The position is too big for the thinking time, so this is an estimate: at depth %1, %2 for %3."),
            result.depth, marginText(score.value), seatName(board.mover))};
}

Ranking rankHouses(const KalahBoard &board, KalahPlayer player, std::chrono::milliseconds time,
                   const Supervisor &supervisor)
{
    using enum KalahPlayer::Kind;
    constexpr int watchableDepth = 6;
    const int depth = player.kind == Greedy ? 1 : player.depth;
    std::optional<HouseValues> values =
        depth > 0 ? valuesAtDepth(board, depth, time, supervisor) : std::nullopt;
    Ranking ranking{.basis = fill(Text::tr("A score is the lead of %1 in seeds, at depth %2."),
                                  seatName(board.mover), depth),
                    .depth = values ? depth : watchableDepth,
                    .movePattern = Text::tr("House %1")};
    if (!values) {
        HouseOdds odds;
        findValues(odds, board, time, supervisor);
        values = odds.values;
        ranking.basis =
            fill(odds.valuesAreExact
                     ? Text::tr("A score is the final lead of %1 in seeds, with best play.")
                     : Text::tr("A score is the lead of %1 in seeds, as far as the time let the search see."),
                 seatName(board.mover));
    }
    if (player.kind == Greedy || player.kind == BestChance)
        ranking.basis += u' ' + (player.kind == Greedy
                                     ? Text::tr("This player only fills its store as fast as it can.")
                                     : Text::tr("This player goes by the share of endings that it wins."));
    for (House house = 0; house < board.houses; ++house) {
        if (const std::optional<int> value = (*values)[toSize(house)])
            ranking.moves.push_back({placeOfPit(board.pitOf(board.mover, house)), {*value}});
    }
    return ranking;
}

QString marginText(Cost margin)
{
    return (margin > 0 ? "+" : "") + QString::number(margin);
}

QString percentText(double share, int decimals)
{
    const double least = std::pow(0.1, decimals);
    const double percent = share > 0 && share < 1 ? std::clamp(100 * share, least, 100 - least) : 100 * share;
    return QLocale().toString(percent, 'f', decimals) + u'%';
}

} // namespace lab

#include "core/puzzles/cube/cube_check.h"

#include "core/base/random.h"
#include "core/classroom/heuristic/audit.h"
#include "core/puzzles/cube/cube_setup.h"

#include <tsl/robin_set.h>

namespace lab {
namespace {

constexpr std::size_t cubeSampleSize = 20'000;

/// The cubes that a search for the goal Any can meet, in the numbering of AnchoredCubes.
std::vector<Place> allAnchoredCubes()
{
    const TurnTables &tables = TurnTables::get();
    const AnchoredCubes &anchored = AnchoredCubes::get();
    std::vector<std::uint32_t> twists;
    for (std::uint32_t twist = 0; twist < twistCount; ++twist) {
        if (tables.cornersOf(cubeOf(0, twist)).twist[anchorCorner] == 0)
            twists.push_back(twist);
    }
    std::vector<Place> cubes(AnchoredCubes::count);
    for (std::uint32_t arrangement = 0; arrangement < arrangementCount; ++arrangement) {
        if (tables.cornersOf(cubeOf(arrangement, 0)).piece[anchorCorner] != anchorCorner)
            continue;
        for (const std::uint32_t twist : twists)
            cubes[anchored.indexOf(cubeOf(arrangement, twist))] = cubeOf(arrangement, twist);
    }
    return cubes;
}

Audit<Place> auditEveryCube(const CubeSetup &setup, Budget &budget)
{
    const CubeEstimate estimate = setup.estimator();
    const AnchoredCubes &anchored = AnchoredCubes::get();
    const AnyGoalDistances &distances = AnyGoalDistances::get(setup.variant.metric);
    const std::vector<Place> cubes = allAnchoredCubes();
    std::vector<std::int32_t> estimates(cubes.size());
    constexpr double shareOfEstimating = 0.8;
    for (std::uint32_t index = 0; index < AnchoredCubes::count && budget.takeVisit(); ++index) {
        budget.setFraction(shareOfEstimating * index / AnchoredCubes::count);
        estimates[index] = static_cast<std::int32_t>(estimate(cubes[index]));
    }
    const std::span<const std::uint8_t> moves = movesUnder(setup.variant);
    Audit<Place> audit;
    for (std::uint32_t index = 0; index < AnchoredCubes::count && budget.takeVisit(); ++index) {
        budget.setFraction(shareOfEstimating + ((1 - shareOfEstimating) * index / AnchoredCubes::count));
        audit.addState(cubes[index], estimates[index], distances.at(index) * turnCost);
        const AnchoredCubes::Row &arrangements = anchored.arrangementTurns(index / AnchoredCubes::twists);
        const AnchoredCubes::Row &twists = anchored.twistTurns(index % AnchoredCubes::twists);
        for (const std::uint8_t move : moves) {
            const std::uint32_t next = (arrangements[move] * AnchoredCubes::twists) + twists[move];
            audit.addMove({cubes[next], turnCost}, estimates[next]);
        }
    }
    return audit;
}

/// Nearly every cube is far from the goal, where an estimate seldom errs. So a quarter of the sample is the
/// nearest cubes, and the rest is scrambles of every length.
std::vector<Place> sampleOfCubes(const CubeSetup &setup)
{
    const TurnTables &tables = TurnTables::get();
    const std::span<const std::uint8_t> moves = movesUnder(setup.variant);
    std::vector<Place> sample{solvedCube};
    tsl::robin_set<Place> taken{solvedCube};
    const auto take = [&](Place cube) {
        if (taken.insert(cube).second)
            sample.push_back(cube);
    };
    for (std::size_t head = 0; sample.size() < cubeSampleSize / 4; ++head) {
        for (const std::uint8_t move : moves)
            take(tables.after(sample[head], move));
    }
    Random random(setup.search.seed);
    while (sample.size() < cubeSampleSize) {
        Place cube = solvedCube;
        for (int turns = 4 + random.below(20); turns > 0; --turns)
            cube = tables.after(cube, moves[random.below(moves.size())]);
        take(cube);
    }
    return sample;
}

Audit<Place> auditSampleOfCubes(const CubeSetup &setup, Budget &budget)
{
    const CubeEstimate estimate = setup.estimator();
    const std::vector<Place> sample = sampleOfCubes(setup);
    Audit<Place> audit;
    for (std::size_t index = 0; index < sample.size(); ++index) {
        budget.setFraction(static_cast<double>(index) / cubeSampleSize);
        const Place cube = sample[index];
        const std::optional<std::vector<Place>> solution = shortestSolution(cube, setup.variant, budget);
        if (!solution)
            break;
        audit.addState(cube, estimate(cube), std::ssize(*solution) * turnCost);
        for (const std::uint8_t move : movesUnder(setup.variant)) {
            const Place next = TurnTables::get().after(cube, move);
            audit.addMove({next, turnCost}, estimate(next));
        }
    }
    return audit;
}

} // namespace

Result<Verdict> checkCubeHeuristic(const Setup &posed, Budget &budget)
{
    const auto &setup = static_cast<const CubeSetup &>(posed);
    const bool sampled = setup.variant.goal == CubeGoal::Fixed;
    const Audit<Place> audit = sampled ? auditSampleOfCubes(setup, budget) : auditEveryCube(setup, budget);
    const Cost goalEstimate = setup.estimator()(solvedCube);
    Verdict verdict = audit.finish(goalEstimate, [&](Place cube) {
        std::vector<Place> way = shortestSolution(cube, setup.variant);
        way.insert(way.begin(), cube);
        return Counterexample{.first = AnyState::of(cube), .way = way, .lastEstimate = goalEstimate};
    });
    if (sampled) {
        verdict.scope = Verdict::Scope::Sample;
        verdict.sampledFrom = std::uint64_t{arrangementCount} * twistCount;
    }
    return setup.estimatesSoundSoFar().map([&] { return verdict; });
}

} // namespace lab

// Takes a knight from corner to corner once, so that each timing starts with cold memory.

#include "core/puzzles/knight/knight_setup.h"
#include "core/run/run.h"
#include "tests/bench/boost_knight.h"

#include <cstdio>

namespace lab::bench {
namespace {

/// Through the same calls as the command line and the window. A recording must hold every step.
KnightResult ourSearch(const QString &algorithm, int side, bool recorded)
{
    const QString corner = fill("%1,%1", side);
    const SetupPtr setup =
        edited(*knightPuzzle.blank(), {{"size", QString::number(side)}, {"from", "1,1"}, {"to", corner}})
            .value();
    const Job job(setup, findAlgorithm(*setup, algorithm).value());
    const RunPtr run = recorded ? record(job) : nullptr;
    const Outcome outcome = run ? run->outcome().value_or(Outcome()) : execute(job);
    if (!outcome.answer.moves || (run && run->isCutShort()))
        return {};
    return {std::ssize(*outcome.answer.moves), static_cast<long long>(outcome.counts.visited),
            outcome.seconds};
}

} // namespace
} // namespace lab::bench

int main(int argc, char **argv)
{
    using namespace lab::bench;
    const QStringList arguments(argv + 1, argv + argc);
    const QString algorithm = arguments.value(0);
    const QString way = arguments.value(1);
    const int side = arguments.value(2).toInt();
    if (!QStringList{"bfs", "astar"}.contains(algorithm) ||
        !QStringList{"counts", "recorded", "boost"}.contains(way) || side < 4 ||
        side > lab::KnightSetup::largestSide) {
        std::fputs("Usage: knight_bench bfs|astar counts|recorded|boost SIDE\n", stderr);
        return 2;
    }
    const auto boostSearch = algorithm == "bfs" ? boostBfs : boostAstar;
    const KnightResult result =
        way == "boost" ? boostSearch(side) : ourSearch(algorithm, side, way == "recorded");
    std::printf("length %lld visited %lld seconds %.6f\n", result.length, result.visited, result.seconds);
    return result.length < 0 ? 1 : 0;
}

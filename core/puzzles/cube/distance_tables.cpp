#include "core/puzzles/cube/distance_tables.h"

#include <algorithm>
#include <utility>

namespace lab {
namespace {

constexpr std::uint8_t unknownDistance = 255;

/// Breadth-first distances from 0 in a table of turns.
template <class RowOf>
std::vector<std::uint8_t> distancesIn(std::size_t count, std::span<const std::uint8_t> moves, RowOf rowOf)
{
    std::vector<std::uint8_t> distances(count, unknownDistance);
    std::vector<std::uint32_t> queue{0};
    distances[0] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const std::uint8_t move : moves) {
            if (const std::uint32_t next = rowOf(queue[head])[move]; distances[next] == unknownDistance) {
                distances[next] = static_cast<std::uint8_t>(distances[queue[head]] + 1);
                queue.push_back(next);
            }
        }
    }
    return distances;
}

} // namespace

const AnyGoalDistances &AnyGoalDistances::get(Metric metric)
{
    if (metric == Metric::Half) {
        static const AnyGoalDistances half(Metric::Half);
        return half;
    }
    static const AnyGoalDistances quarter(Metric::Quarter);
    return quarter;
}

// The table is a row of 729 twists for each arrangement, and a turn maps one row onto another. Each
// round takes every row to the least of itself and its neighbours plus one, which has no branch to
// mispredict and stays in the cache. Rounds go on until nothing changes.
AnyGoalDistances::AnyGoalDistances(Metric metric)
    : cubes_(AnchoredCubes::get()), distances_(AnchoredCubes::count, unknownDistance - 1)
{
    constexpr std::size_t width = AnchoredCubes::twists;
    const std::span<const std::uint8_t> moves = movesUnder({CubeGoal::Any, metric});
    std::vector<std::array<std::uint16_t, width>> twistAfter(AnchoredCubes::Row().size());
    for (std::uint32_t twist = 0; twist < width; ++twist) {
        for (const std::uint8_t move : moves)
            twistAfter[move][twist] = cubes_.twistTurns(twist)[move];
    }
    distances_[0] = 0;
    // The time at which each row last changed, and at which it last looked at its neighbours.
    std::vector<std::uint32_t> changed(AnchoredCubes::arrangements);
    std::vector<std::uint32_t> looked(AnchoredCubes::arrangements);
    changed[0] = 1;
    std::uint32_t now = 1;
    for (std::uint32_t before = 0; std::exchange(before, now) != now;) {
        for (std::uint32_t row = 0; row < AnchoredCubes::arrangements; ++row) {
            const std::span own = std::span(distances_).subspan(row * width, width);
            std::array<std::uint8_t, width> best{};
            std::ranges::copy(own, best.begin());
            for (const std::uint8_t move : moves) {
                const std::uint32_t neighbour = cubes_.arrangementTurns(row)[move];
                if (changed[neighbour] <= looked[row])
                    continue;
                const std::span theirs = std::span(distances_).subspan(neighbour * width, width);
                for (std::size_t twist = 0; twist < width; ++twist)
                    best[twist] =
                        std::min(best[twist], static_cast<std::uint8_t>(theirs[twistAfter[move][twist]] + 1));
            }
            if (!std::ranges::equal(best, own)) {
                std::ranges::copy(best, own.begin());
                changed[row] = ++now;
            }
            looked[row] = now;
        }
    }
}

const PatternDistances &PatternDistances::get(CubeRules rules)
{
    const auto once = []<CubeGoal goal, Metric metric>() -> const PatternDistances & {
        static const PatternDistances table({goal, metric});
        return table;
    };
    if (rules.goal == CubeGoal::Any)
        return rules.metric == Metric::Half ? once.operator()<CubeGoal::Any, Metric::Half>()
                                            : once.operator()<CubeGoal::Any, Metric::Quarter>();
    return rules.metric == Metric::Half ? once.operator()<CubeGoal::Fixed, Metric::Half>()
                                        : once.operator()<CubeGoal::Fixed, Metric::Quarter>();
}

PatternDistances::PatternDistances(CubeRules rules)
    : arrangements_(distancesIn(
          arrangementCount, movesUnder(rules),
          [](std::uint32_t index) -> const auto & { return TurnTables::get().arrangements(index); })),
      twists_(
          distancesIn(twistCount, movesUnder(rules),
                      [](std::uint32_t index) -> const auto & { return TurnTables::get().twists(index); })),
      anyGoal_(rules.goal == CubeGoal::Fixed ? &AnyGoalDistances::get(rules.metric) : nullptr)
{
}

} // namespace lab

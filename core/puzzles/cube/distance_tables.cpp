#include "core/puzzles/cube/distance_tables.h"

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

AnyGoalDistances::AnyGoalDistances(Metric metric) : distances_(AnchoredCubes::count / DistanceSweep::wordBits)
{
    DistanceSweep sweep(metric);
    for (unsigned distance = 1; sweep.advance(); ++distance) {
        Digits masks{};
        for (unsigned digit = 0; digit < masks.size(); ++digit)
            masks[digit] = ((distance >> digit) & 1U) != 0 ? ~0U : 0U;
        for (const std::size_t row : sweep.ringRows()) {
            const DistanceSweep::Row cubes = sweep.ring(row);
            for (std::size_t word = 0; word < DistanceSweep::rowWords; ++word) {
                for (std::size_t digit = 0; digit < masks.size(); ++digit)
                    distances_[(row * DistanceSweep::rowWords) + word][digit] |= cubes[word] & masks[digit];
            }
        }
    }
}

const PatternDistances &PatternDistances::get(CubeVariant rules)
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

PatternDistances::PatternDistances(CubeVariant rules)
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

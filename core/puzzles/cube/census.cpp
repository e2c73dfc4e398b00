#include "core/puzzles/cube/census.h"

#include "core/puzzles/cube/distance_sweep.h"

#include <algorithm>
#include <bit>
#include <mutex>

// The fixed goal's 88,179,840 cubes are the anchored cubes, each held in 24 ways, so a breadth-first
// search keeps 24 bits for each anchored cube. Turning Front does the same to the anchored cube as
// turning Back, but Back also changes how it is held.
namespace lab {
namespace {

using Holds = std::uint32_t;

/// What a turn and its opposite face's turn make of a set of holds, looked up a byte at a time.
class HoldSpread {
public:
    explicit HoldSpread(Turn turn)
    {
        const std::vector<StickerMap> &holds = AnchoredCubes::get().holds();
        const StickerMap back = sourcesOf({turn.face, 4 - turn.quarters, true});
        for (std::size_t hold = 0; hold < holds.size(); ++hold) {
            const auto turned = std::ranges::find(holds, rearranged(back, holds[hold])) - holds.begin();
            for (std::size_t byte = 0; byte < 256; ++byte)
                bytes_.at(hold / 8)[byte] |=
                    ((byte >> (hold % 8)) & 1U) != 0 ? Holds{1} << static_cast<unsigned>(turned) : 0;
        }
    }

    Holds operator()(Holds set) const
    {
        return set | bytes_[0][set & 255U] | bytes_[1][(set >> 8U) & 255U] | bytes_[2][set >> 16U];
    }

private:
    std::array<std::array<Holds, 256>, 3> bytes_{};
};

std::vector<std::uint64_t> fixedGoalCensus(Metric metric, const StopFlag &stop)
{
    const AnchoredCubes &cubes = AnchoredCubes::get();
    const std::span<const std::uint8_t> moves = movesUnder({CubeGoal::Any, metric});
    std::vector<HoldSpread> spreads;
    for (const std::uint8_t move : moves)
        spreads.emplace_back(turnAt(move));

    std::vector<Holds> seen(AnchoredCubes::count);
    std::vector<Holds> ring(AnchoredCubes::count);
    std::vector<Holds> next(AnchoredCubes::count);
    next[0] = 1;
    for (std::vector<std::uint64_t> counts; !stop.raised();) {
        std::uint64_t count = 0;
        for (std::uint32_t cube = 0; cube < AnchoredCubes::count; ++cube) {
            ring[cube] = next[cube] & ~seen[cube];
            seen[cube] |= ring[cube];
            count += ring[cube] == 0 ? 0 : static_cast<std::uint64_t>(std::popcount(ring[cube]));
        }
        if (count == 0)
            return counts;
        counts.push_back(count);
        for (std::uint32_t cube = 0; cube < AnchoredCubes::count; ++cube) {
            if (ring[cube] == 0)
                continue;
            const AnchoredCubes::Row &arrangements = cubes.arrangementTurns(cube / AnchoredCubes::twists);
            const AnchoredCubes::Row &twists = cubes.twistTurns(cube % AnchoredCubes::twists);
            for (std::size_t move = 0; move < moves.size(); ++move)
                next[(arrangements[moves[move]] * AnchoredCubes::twists) + twists[moves[move]]] |=
                    spreads[move](ring[cube]);
        }
    }
    return {};
}

std::vector<std::uint64_t> anyGoalCensus(Metric metric)
{
    DistanceSweep sweep(metric);
    std::vector<std::uint64_t> counts{sweep.ringSize()};
    while (sweep.advance())
        counts.push_back(sweep.ringSize());
    return counts;
}

} // namespace

std::vector<std::uint64_t> cubeCensus(CubeVariant rules, const StopFlag &stop)
{
    static std::mutex mutex;
    static std::array<std::array<std::vector<std::uint64_t>, 2>, 2> known;
    const std::scoped_lock lock(mutex);
    std::vector<std::uint64_t> &counts =
        known.at(static_cast<std::size_t>(rules.goal)).at(static_cast<std::size_t>(rules.metric));
    if (counts.empty())
        counts =
            rules.goal == CubeGoal::Any ? anyGoalCensus(rules.metric) : fixedGoalCensus(rules.metric, stop);
    return counts;
}

} // namespace lab

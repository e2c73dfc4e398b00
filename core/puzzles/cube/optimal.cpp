#include "core/puzzles/cube/optimal.h"

#include <algorithm>

// Both goals use the exact distance to the goal Any. For that goal a solution walks straight home. For the
// fixed goal it is IDA*'s estimate, and is short by a move or two at most, since each move can be made with
// either of two opposite faces, and that nearly always offers a way to end up holding the cube right.
namespace lab {
namespace {

std::optional<std::vector<Place>> walkHome(Place start, CubeVariant rules, Budget &budget)
{
    const AnyGoalDistances &distances = AnyGoalDistances::get(rules.metric);
    const auto distanceOf = [&](const Corners &cube) {
        return distances.at(AnchoredCubes::indexOfAnchored(cube));
    };
    std::vector<Place> path;
    for (Corners cube = cornersOfCube(start); budget.takeVisit(); path.push_back(cubeOf(cube))) {
        const int distance = distanceOf(cube);
        if (distance == 0)
            return path;
        const std::span<const std::uint8_t> moves = movesUnder(rules);
        cube = cube.after(cornersOfTurn(*std::ranges::find_if(moves, [&](std::uint8_t move) {
            return distanceOf(cube.after(cornersOfTurn(move))) < distance;
        })));
    }
    return std::nullopt;
}

class FixedGoalSearch {
public:
    FixedGoalSearch(CubeVariant rules, Budget &budget)
        : rules_(rules), tables_(TurnTables::get()), pattern_(PatternDistances::get(rules)), budget_(budget)
    {
    }

    std::optional<std::vector<Place>> solve(Place cube)
    {
        for (int bound = lowerBound(cube); !budget_.stopped(); ++bound) {
            if (descend(cube, bound, turnCount))
                return path_;
        }
        return std::nullopt;
    }

private:
    int lowerBound(Place cube) const
    {
        const int bound = pattern_.of(cube);
        // Every quarter turn changes the parity of the arrangement.
        return rules_.metric == Metric::Quarter ? bound + ((bound + pattern_.ofArrangement(cube)) % 2)
                                                : bound;
    }

    /// Opposite faces commute, so they are tried in one order only; and a face turns twice only as F F.
    bool mayFollow(std::size_t last, std::size_t move) const
    {
        if (move / 3 == last / 3)
            return rules_.metric == Metric::Quarter && move == last && move % 3 == 0;
        return last == turnCount || (move / 3) + 3 != last / 3;
    }

    bool descend(Place cube, int left, std::size_t last)
    {
        if (!budget_.takeVisit())
            return false;
        if (cube == solvedCube)
            return true;
        return std::ranges::any_of(movesUnder(rules_), [&](std::uint8_t move) {
            const Place next = tables_.after(cube, move);
            if (!mayFollow(last, move) || lowerBound(next) >= left)
                return false;
            path_.push_back(next);
            const bool solved = descend(next, left - 1, move);
            if (!solved)
                path_.pop_back();
            return solved;
        });
    }

    CubeVariant rules_;
    const TurnTables &tables_;
    const PatternDistances &pattern_;
    Budget &budget_;
    std::vector<Place> path_;
};

} // namespace

std::optional<std::vector<Place>> shortestSolution(Place cube, CubeVariant rules, Budget &budget)
{
    return rules.goal == CubeGoal::Any ? walkHome(cube, rules, budget)
                                       : FixedGoalSearch(rules, budget).solve(cube);
}

std::vector<Place> shortestSolution(Place cube, CubeVariant rules)
{
    Budget unlimited({}, {});
    return shortestSolution(cube, rules, unlimited).value_or(std::vector<Place>());
}

std::optional<Overestimate> findOverestimate(const std::vector<Place> &shortest, const CubeEstimate &estimate,
                                             std::size_t foundLength)
{
    std::optional<Overestimate> first;
    std::vector<Place> moves;
    for (const Place cube : shortest) {
        moves.push_back(cube);
        Overestimate candidate{moves, estimate(cube), shortest.size() - moves.size()};
        if (candidate.estimate <= static_cast<Cost>(candidate.distance) * turnCost)
            continue;
        if ((static_cast<Cost>(moves.size()) * turnCost) + candidate.estimate >=
            static_cast<Cost>(foundLength) * turnCost)
            return candidate;
        first = first.value_or(candidate);
    }
    return first;
}

} // namespace lab

#include "core/classroom/exercises/path_space.h"

#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/graph/graph_problem.h"
#include "core/puzzles/knight/knight_problem.h"

namespace lab::exercises {
namespace {

std::vector<Successor> listed(auto moves)
{
    std::vector<Successor> all;
    std::ranges::copy(moves, std::back_inserter(all));
    return all;
}

template <Problem P>
PathSpace spaceOver(const std::shared_ptr<P> &problem)
{
    return {problem->placeCount(),
            problem->start(),
            problem->goal(),
            [problem](Place place) { return listed(problem->successors(place)); },
            [problem](Place place) { return listed(problem->predecessors(place)); },
            [problem](Place place) { return problem->estimate(place); }};
}

PathSpace cubeSpace(const CubeSetup &setup)
{
    const auto turns = [rules = setup.rules](Place cube) {
        std::vector<Successor> all;
        for (const std::uint8_t turn : movesUnder(rules))
            all.push_back({TurnTables::get().after(cube, turn), turnCost});
        return all;
    };
    return {std::size_t{arrangementCount} * twistCount,
            setup.start(),
            solvedCube,
            turns,
            turns,
            [&setup](Place cube) { return setup.estimate(cube).value_or(0); }};
}

} // namespace

std::optional<PathSpace> pathSpaceOf(const Setup &setup)
{
    if (const auto *graph = dynamic_cast<const GraphSetup *>(&setup); graph != nullptr && graph->origin())
        return spaceOver(std::make_shared<GraphProblem>(*graph));
    if (const auto *knight = dynamic_cast<const KnightSetup *>(&setup);
        knight != nullptr && knight->hasGoal())
        return spaceOver(std::make_shared<KnightProblem>(*knight));
    if (const auto *cube = dynamic_cast<const CubeSetup *>(&setup))
        return cubeSpace(*cube);
    return std::nullopt;
}

} // namespace lab::exercises

#include "core/classroom/heuristic/check.h"

#include "core/classroom/heuristic/audit.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/puzzles/graph/graph_setup.h"
#include "core/puzzles/knight/knight_setup.h"
#include "core/run/comparison.h"

#include <queue>

namespace lab {
namespace {

struct WayToGoal {
    Cost distance = unbounded;
    Place next{};
};

/// Dijkstra's algorithm from the goal, against the moves. It is the first half of the work.
std::vector<WayToGoal> waysToGoal(PathSpace &space, Place goal, Budget &budget)
{
    using Waiting = std::pair<Cost, Place>;
    std::vector<WayToGoal> ways(space.stateCount());
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
    ways[indexOf(goal)].distance = 0;
    queue.emplace(0, goal);
    while (!queue.empty()) {
        const auto [distance, place] = queue.top();
        queue.pop();
        if (distance > ways[indexOf(place)].distance)
            continue;
        if (!budget.takeVisit())
            break;
        budget.setFraction(static_cast<double>(budget.counts().visited) /
                           static_cast<double>(2 * ways.size()));
        for (const Arc before : space.arcsInto(static_cast<StateId>(place))) {
            if (WayToGoal &way = ways[indexOf(before.move)]; distance + before.cost < way.distance) {
                way = {distance + before.cost, place};
                queue.emplace(way.distance, before.move);
            }
        }
    }
    return ways;
}

Verdict checkEveryPlace(PathSpace &space, Budget &budget)
{
    const Place goal = static_cast<Place>(space.goals().front());
    const std::vector<WayToGoal> ways = waysToGoal(space, goal, budget);
    Audit audit;
    for (std::size_t index = 0; index < ways.size() && budget.takeVisit(); ++index) {
        budget.setFraction(0.5 + (static_cast<double>(index) / static_cast<double>(2 * ways.size())));
        const Place place = placeAt(index);
        if (!space.isState(static_cast<StateId>(place)))
            continue;
        audit.addState(place, space.estimate(static_cast<StateId>(place)), ways[index].distance);
        for (const Arc arc : space.arcsFrom(static_cast<StateId>(place)))
            audit.addMove({arc.move, arc.cost}, space.estimate(arc.to));
    }
    return audit.finish(space.estimate(space.goals().front()), [&](Place place) {
        std::vector<Place> way;
        while (place != goal) {
            place = ways[indexOf(place)].next;
            way.push_back(place);
        }
        return way;
    });
}

Result<Verdict> checkWithin(const Setup &setup, Budget &budget)
{
    if (const auto *cube = dynamic_cast<const CubeSetup *>(&setup))
        return checkCubeHeuristic(*cube, budget);
    return checkEveryPlace(*pathSetupOf(setup)->rules()->space(), budget);
}

std::vector<Job> heuristicJobs(const SetupPtr &setup)
{
    Job own(setup, findAlgorithm(*setup, "astar").value());
    const auto *graph = dynamic_cast<const GraphSetup *>(setup.get());
    if (graph == nullptr)
        return Comparison::jobsFor(own, "heuristic").value_or(std::vector<Job>());
    auto bare = std::make_unique<GraphSetup>(*graph);
    for (GraphNode &node : bare->graph.nodes)
        node.estimate.reset();
    Job blind(freeze(std::move(bare)).value(), own.algorithm);
    blind.variant = {{}, "none", Text::tr("None")};
    own.variant = {{}, "estimates", Text::tr("Your estimates")};
    return {blind, own};
}

template <class S, class Own>
FormulaGuide guideTo(const S &setup)
{
    return {Own::variables(), Own::sample, setup.formula ? setup.formula->text() : QString()};
}

} // namespace

std::optional<FormulaGuide> formulaGuideOf(const Setup &setup)
{
    if (const auto *cube = dynamic_cast<const CubeSetup *>(&setup))
        return guideTo<CubeSetup, CubeFormula>(*cube);
    if (const auto *knight = dynamic_cast<const KnightSetup *>(&setup))
        return guideTo<KnightSetup, KnightFormula>(*knight);
    return std::nullopt;
}

Result<> requireHeuristic(const Setup &setup)
{
    const auto *path = dynamic_cast<const PathSetup *>(&setup);
    if (path == nullptr)
        return failure(Text::tr("A heuristic can be checked in the Graph, Knight and Pocket Cube tabs."));
    if (!path->hasGoal())
        return failure(
            Text::tr("A heuristic estimates the way to a goal, and this task has none. Set one first."));
    return {};
}

Result<Verdict> checkHeuristic(const Setup &setup, const Supervisor &supervisor)
{
    Budget budget({}, supervisor);
    const Result<Verdict> verdict =
        requireHeuristic(setup).and_then([&] { return checkWithin(setup, budget); });
    return budget.stopped() ? failure(Text::tr("The check was stopped.")) : verdict;
}

std::vector<Trial> tryHeuristics(const SetupPtr &setup, const StopFlag &stop)
{
    const Assignments options = formulaGuideOf(*setup) ? storedOptions(*setup) : Assignments();
    std::vector<Trial> trials;
    for (const Job &job : heuristicJobs(setup)) {
        const bool chosen =
            job.setup == setup || std::ranges::count(options, Assignment{"heuristic", job.key()}) > 0;
        trials.push_back({job, execute(job, {stop}), chosen});
    }
    // By value, since a graph's cost unit depends on its estimates.
    const auto costOf = [](const Trial &trial) {
        const std::optional<Cost> &cost = trial.outcome.answer.cost;
        return cost ? trial.job.setup->costValue(*cost) : std::numeric_limits<double>::infinity();
    };
    for (Trial &trial : trials) {
        trial.beaten = trial.outcome.answer.cost && std::ranges::any_of(trials, [&](const Trial &rival) {
                           return costOf(rival) < costOf(trial);
                       });
    }
    return trials;
}

} // namespace lab

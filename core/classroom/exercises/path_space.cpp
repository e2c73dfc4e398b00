#include "core/classroom/exercises/path_space.h"

#include "core/families/path/path_setup.h"

namespace lab::exercises {

std::optional<PathSpace> pathSpaceOf(const Setup &setup)
{
    const PathSetup *path = pathSetupOf(setup);
    if (path == nullptr)
        return std::nullopt;
    const std::shared_ptr<lab::PathSpace> space = path->rules()->space();
    const auto listed = [](const std::vector<Arc> &arcs) {
        std::vector<Successor> all;
        for (const Arc &arc : arcs)
            all.push_back({arc.move, arc.cost});
        return all;
    };
    const std::vector<StateId> goals = space->goals();
    return PathSpace{static_cast<Place>(space->start()),
                     goals.empty() ? std::nullopt : std::optional(static_cast<Place>(goals.front())),
                     [=](Place place) { return listed(space->arcsFrom(static_cast<StateId>(place))); },
                     [=](Place place) { return listed(space->arcsInto(static_cast<StateId>(place))); },
                     [=](Place place) { return space->estimate(static_cast<StateId>(place)); }};
}

} // namespace lab::exercises

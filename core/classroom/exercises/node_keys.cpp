#include "core/classroom/exercises/node_keys.h"

#include "core/families/path/path_setup.h"
#include "core/run/names.h"

namespace lab::exercises {

NodeKeys::NodeKeys(const Setup &setup) : setup_(setup), states_(setup.states())
{
    if (const PathSetup *path = pathSetupOf(setup))
        space_ = path->rules()->space();
}

StateId NodeKeys::of(StateId state)
{
    if (states_->arePlaces() || setup_.namesMoves())
        return state;
    const QString name = nameOf({state});
    const auto first = firstOfName_.constFind(name);
    return first != firstOfName_.cend() ? *first : *firstOfName_.insert(name, state);
}

NodeKey NodeKeys::of(const Run &run, NodeId node)
{
    if (setup_.isGame())
        return {.line = lineTo(run.timeline(), node)};
    return states_->arePlaces() ? NodeKey::at(run.timeline().node(node).place)
                                : NodeKey{of(space_->idOf(run.stateAt(node)))};
}

bool NodeKeys::isAbout(const Run &run, const Step &step, StateId state)
{
    if (states_->arePlaces())
        return step.place == static_cast<Place>(state);
    return of(space_->idOf(step.effect() == Effect::Prune ? run.stateAfter(step.node, step.place)
                                                          : run.stateAt(step.node))) == state;
}

QString NodeKeys::nameOf(const NodeKey &key) const
{
    if (setup_.isGame())
        return setup_.nameOf(key.line.empty() ? Place{} : key.line.back());
    return states_->arePlaces() ? setup_.nameOf(key.place()) : states_->stateName(space_->stateOf(key.state));
}

} // namespace lab::exercises

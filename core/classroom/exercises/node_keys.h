#pragma once

#include "core/classroom/exercises/notation.h"

#include <QHash>

namespace lab::exercises {

/// Gives keys to the nodes of any run of one set-up, which must outlive it. States that are written by name
/// and have the same name have the same key, since no student could tell them apart.
class NodeKeys {
public:
    explicit NodeKeys(const Setup &setup);

    const Setup &setup() const { return setup_; }
    const States &states() const { return *states_; }
    /// Null unless the set-up asks for a path or a traversal.
    PathSpace *space() const { return space_.get(); }

    StateId of(StateId state);
    NodeKey of(const Run &run, NodeId node);
    /// Whether a step's node, or the successor that it prunes, is in that state.
    bool isAbout(const Run &run, const Step &step, StateId state);

    /// For a set-up that does not call nodes after their moves.
    QString nameOf(const NodeKey &key) const;

private:
    const Setup &setup_;
    std::shared_ptr<const States> states_;
    std::unique_ptr<PathSpace> space_;
    QHash<QString, StateId> firstOfName_;
};

} // namespace lab::exercises

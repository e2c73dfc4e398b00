#pragma once

#include "core/model/states.h"
#include "core/timeline/timeline.h"

#include <memory>
#include <mutex>
#include <unordered_map>

namespace lab {

/// Finds a node's state from the moves on a timeline. It keeps a checkpoint every so many moves down the
/// paths that it has been asked about, so that a deep search is played through once only.
class Replay {
public:
    explicit Replay(std::shared_ptr<const States> states) : states_(std::move(states)) {}

    const States &states() const { return *states_; }
    AnyState stateAt(const Timeline &timeline, NodeId node) const;

private:
    static constexpr int movesPerCheckpoint = 64;

    std::shared_ptr<const States> states_;
    /// Any thread may read a finished run.
    mutable std::mutex mutex_;
    mutable std::unordered_map<NodeId, AnyState> checkpoints_;
};

} // namespace lab

#pragma once

#include "core/timeline/step.h"

#include <QString>

#include <functional>
#include <optional>

namespace lab {

/// What the user has pointed at: a place on the board, or a node of the frontier or the tree.
struct Target {
    QString name;
    std::optional<Place> place;
    NodeId node = NodeId::None;
    /// Set where one spot stands for many places, as a chess square does for the moves from and to it.
    std::function<bool(Place)> spans;

    bool covers(Place other) const { return spans ? spans(other) : place == other; }
};

} // namespace lab

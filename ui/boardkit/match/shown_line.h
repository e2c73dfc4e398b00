#pragma once

#include "core/families/game/game.h"
#include "ui/paint/board_painter.h"

namespace lab {

/// What a game's board shows of a scene: the position after some moves, and marks on the moves from there.
struct ShownLine {
    explicit ShownLine(const Scene &scene);

    /// From the position that is searched: to the current node, or as far as a replay has come.
    std::vector<Place> moves;
    /// How far the last move has come, which with no moves here is the last of the game.
    qreal phase = 1;
    /// Whether the board shows the game itself, and no step of the search or replay.
    bool isAtRest = true;
    std::vector<MoveScore> scores;
    std::optional<Place> best;
    std::optional<Place> cut;
};

} // namespace lab

#pragma once

#include "core/puzzles/knight/knight_rules.h"

namespace lab {

/// Why the colours or the shape of the board rule out the tour; empty if they do not.
QString tourObstacle(const KnightRules &rules);

} // namespace lab

#pragma once

#include "core/puzzles/chess/rules/instructions.h"
#include "core/puzzles/chess/rules/position.h"

namespace lab::chess::fast {

/// Centipawns for the side to move, without any search.
int evaluate(const Position &position, Instructions instructions);

} // namespace lab::chess::fast

#pragma once

#include "core/puzzles/cube/cube_setup.h"

// By hand, any face turns and so does the whole cube, though a search needs fewer. A move is then a turn.
namespace lab {

Move handMoveOf(Turn turn);
Turn turnOfHand(Move move);

/// The set-up with these turns made on its cube.
CubeSetup turnedByHand(const CubeSetup &setup, std::span<const Move> moves);

} // namespace lab

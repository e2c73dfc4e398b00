#pragma once

#include "core/puzzles/chess/files/game_record.h"

// `ply` counts the half-moves of the main line that stay: 0 is the start position. Any change to the
// main line makes the game unfinished again. An edit that is refused leaves the record as it was.
namespace lab::chess {

/// Does nothing if the main line already goes on with `move`. Otherwise the move becomes the last of the
/// main line, and the old continuation a variation on it.
Result<> playAfter(GameRecord &record, std::size_t ply, Move move);

/// Ends the main line at `ply`. Bare moves are gone. If any is annotated, they all stay as a variation
/// that repeats the last move, or as a comment when no move is left to carry one.
Result<> takeBackTo(GameRecord &record, std::size_t ply);

} // namespace lab::chess

#pragma once

#include "core/puzzles/chess/files/game_record.h"
#include "core/puzzles/chess/files/pgn_index.h"

namespace lab::chess {

/// Reads and replays one of the games or positions that `indexPgn` found in `text`. An error gives the line,
/// the game's `number` and, for a move, its number too.
Result<GameRecord> readPgnGame(QStringView text, const FileEntry &entry, int number);

} // namespace lab::chess

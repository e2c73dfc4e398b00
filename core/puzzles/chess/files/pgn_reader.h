#pragma once

#include "core/puzzles/chess/files/game_record.h"
#include "core/puzzles/chess/files/pgn_index.h"

namespace lab::chess {

/// A game that the program has stored must open, even if its result goes against a checkmate.
enum class GameOrigin : std::uint8_t { User, Stored };

/// Reads and replays one of the games or positions that `indexPgn` found in `text`. An error gives the line,
/// the game's `number` and, for a move, its number too.
Result<GameRecord> readPgnGame(QStringView text, const FileEntry &entry, int number, GameOrigin origin);

} // namespace lab::chess

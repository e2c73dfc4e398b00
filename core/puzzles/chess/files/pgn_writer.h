#pragma once

#include "core/puzzles/chess/files/game_record.h"

namespace lab::chess {

/// The game as PGN, with its own tags and no others. It ends with an empty line, so games can be joined into
/// one file.
QString pgnOf(const GameRecord &record);

/// Numbered moves with their annotations, on one line and without tags or a result.
QString moveTextOf(const Position &start, const RecordedLine &line);

} // namespace lab::chess

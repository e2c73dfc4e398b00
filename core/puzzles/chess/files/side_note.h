#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/files/pgn_index.h"
#include "core/puzzles/chess/rules/types.h"

namespace lab::chess {

/// Who moves on a board whose FEN does not say, by words such as "Black to move" around it. The board is at
/// `boardAt` in `text`. Fails if such words disagree, or may be meant for this board or for another.
Result<Colour> notedSide(QStringView text, const FileEntry &entry, qsizetype boardAt);

} // namespace lab::chess

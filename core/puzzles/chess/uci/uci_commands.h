#pragma once

#include "core/puzzles/chess/engine/engine.h"

#include <QStringList>

namespace lab::chess {

struct GoCommand {
    ThinkLimits limits;
    /// The best move waits for `stop`.
    bool infinite = false;
    /// The opponent is still thinking: the limits apply only from `ponderhit`.
    bool ponder = false;
};

/// Reads the words after `position`.
Result<GameLine> parseUciPosition(const QStringList &words);

/// Reads the words after `go`, and skips those that it does not know.
GoCommand parseUciGo(const QStringList &words, const Position &position);

/// "info depth 5 ... pv e2e4 e7e5".
QString uciInfo(const Thought &thought);
/// "bestmove e2e4 ponder e7e5", or "bestmove 0000" for an empty line.
QString uciBestMove(const std::vector<Move> &line);

} // namespace lab::chess

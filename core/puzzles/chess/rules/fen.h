#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/rules/position.h"

namespace lab::chess {

/// All six fields. As the standard asks, it names the en passant square after every double step.
QString fenOf(const Position &position);
QString fenOf(const Diagram &diagram);

/// Takes any white space, and lets any number of fields be missing from the end: "w - - 0 1" fills in.
Result<Position> parseFen(const QString &text);

/// The same without asking whether the position is possible, for an editor.
Result<Diagram> parseDiagram(const QString &text);

} // namespace lab::chess

#pragma once

#include <QStringView>

#include <optional>

// What a line is where no tag says that a game is going on. `text` begins with the line, and may go on past
// it.
namespace lab::chess {

QStringView firstLineOf(QStringView text);

/// Whether it is a code fence, or a remark after #, %, ; or //.
bool isRemarkLine(QStringView text);

/// Whether it is meant as a FEN or a line of EPD, right or wrong.
bool isPositionLine(QStringView text);

/// Whether it begins "1." and not "1...".
bool countsFromOne(QStringView text);

/// Where moves begin, right or wrong: at once, or after a label as in "Solution: 1. Rd8#". Empty for prose.
std::optional<qsizetype> movesInLine(QStringView text);

/// Whether it has words, and nothing that could be a move before any "1.".
bool isHeadingLine(QStringView text);

} // namespace lab::chess

#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/rules/position.h"

#include <QStringList>

#include <span>

namespace lab::chess {

/// Standard algebraic notation, with + or #. The null move is "--".
QString sanOf(const Position &position, Move move);
/// Of moves played one after the other.
QStringList sanOf(Position position, std::span<const Move> line);

/// "e2e4", "e7e8q". The null move is "0000".
QString uciOf(Move move);

/// "12." before a move of White's, "12..." before one of Black's.
QString moveNumberText(const Position &position);

/// Reads a legal move in SAN, UCI or long algebraic notation as people type it: 0-0, figurines, e8Q,
/// e.p., !?, and in any case. A leading b is a file where that fits, and else a bishop.
/// "--", "Z0" and "0000" are the null move. An error quotes the text, and says whether it is no move at
/// all, illegal or ambiguous.
Result<Move> parseMove(const Position &position, const QString &text);

/// Why a move that is illegal fails as castling or a capture en passant; empty if it looks like neither.
QString hiddenObstacle(const Position &position, Bitboard origins, Square target);

} // namespace lab::chess

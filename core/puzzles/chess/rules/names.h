#pragma once

#include "core/puzzles/chess/rules/types.h"

#include <QString>

namespace lab::chess {

/// "e4".
QString nameOf(Square square);
/// "White" or "Black", in the user's language.
QString nameOf(Colour colour);
/// "knight", in the user's language.
QString nameOf(PieceKind kind);

/// As in SAN: one of PNBRQK.
QChar letterOf(PieceKind kind);
/// As in FEN: Black's letters are lower case.
QChar letterOf(Piece piece);

/// These two take either case.
std::optional<Square> squareNamed(QStringView name);
std::optional<PieceKind> kindWithLetter(QChar letter);

} // namespace lab::chess

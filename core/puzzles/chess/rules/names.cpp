#include "core/puzzles/chess/rules/names.h"

#include "core/base/text.h"

#include <QStringList>

namespace lab::chess {
namespace {
constexpr QStringView pieceKindLetters = u"PNBRQK";
} // namespace

QString nameOf(Square square)
{
    return QChar(u'a' + fileOf(square)) + QString::number(rankOf(square) + 1);
}

QString nameOf(Colour colour)
{
    return colour == Colour::White ? Text::tr("White") : Text::tr("Black");
}

QString nameOf(PieceKind kind)
{
    return QStringList{Text::tr("pawn"), Text::tr("knight"), Text::tr("bishop"),
                       Text::tr("rook"), Text::tr("queen"),  Text::tr("king")}[static_cast<qsizetype>(kind)];
}

QChar letterOf(PieceKind kind)
{
    return pieceKindLetters[static_cast<qsizetype>(kind)];
}

QChar letterOf(Piece piece)
{
    return piece.colour == Colour::White ? letterOf(piece.kind) : letterOf(piece.kind).toLower();
}

std::optional<Square> squareNamed(QStringView name)
{
    if (name.size() != 2)
        return std::nullopt;
    const int file = name[0].toLower().unicode() - u'a';
    const int rank = name[1].unicode() - u'1';
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? std::optional(squareAt(file, rank))
                                                          : std::nullopt;
}

std::optional<PieceKind> kindWithLetter(QChar letter)
{
    const qsizetype index = pieceKindLetters.indexOf(letter.toUpper());
    return index < 0 ? std::nullopt : std::optional(static_cast<PieceKind>(index));
}

} // namespace lab::chess

#include "core/puzzles/chess/rules/fen.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/diagram.h"
#include "core/puzzles/chess/rules/names.h"

#include <QRegularExpression>

namespace lab::chess {
namespace {

/// In the order of the bits of CastlingRights.
constexpr QStringView castlingLetters = u"KQkq";
constexpr int largestFenCounter = 1'000'000;

QString fenRank(const PieceArray &pieces, int rank)
{
    QString text;
    for (const Square square : SquaresOf(rankBits(rank))) {
        if (const std::optional<Piece> piece = pieces[indexOf(square)])
            text += letterOf(*piece);
        else if (!text.isEmpty() && text.back().isDigit())
            text.back() = QChar(text.back().unicode() + 1);
        else
            text += u'1';
    }
    return text;
}

Result<> readFenRank(const QString &text, int rank, PieceArray &pieces)
{
    qsizetype file = 0;
    for (const QChar letter : text) {
        if (letter >= u'1' && letter <= u'9') {
            file += letter.digitValue();
            continue;
        }
        const std::optional<PieceKind> kind = kindWithLetter(letter);
        if (!kind)
            return failure(fill(
                Text::tr("Rank %1, %2, has %3, which is neither a piece (KQRBNP) nor a number of squares."),
                rank + 1, quoted(text), quoted(letter)));
        if (file < 8)
            pieces[indexOf(squareAt(toInt(file), rank))] =
                Piece{letter.isUpper() ? Colour::White : Colour::Black, *kind};
        ++file;
    }
    if (file != 8)
        return failure(
            fill(Text::tr("Rank %1, %2, must have 8 squares, not %3."), rank + 1, quoted(text), file));
    return {};
}

Result<> readFenBoard(const QString &text, PieceArray &pieces)
{
    const QStringList ranks = text.split(u'/', Qt::SkipEmptyParts);
    if (ranks.size() != 8)
        return failure(fill(Text::tr("%1 is not the board of a FEN, which has 8 ranks with / between them."),
                            quoted(text)));
    for (int rank = 7; rank >= 0; --rank)
        if (Result<> read = readFenRank(ranks[7 - rank], rank, pieces); !read)
            return read;
    return {};
}

Result<> readFenSide(const QString &text, Colour &side)
{
    if (text.toLower() != "w" && text.toLower() != "b")
        return failure(fill(Text::tr("%1 is not a side to move. Write w or b."), quoted(text)));
    side = text.toLower() == "w" ? Colour::White : Colour::Black;
    return {};
}

Result<> readFenCastling(const QString &text, CastlingRights &rights)
{
    for (const QChar letter : text) {
        if (const qsizetype bit = castlingLetters.indexOf(letter); bit >= 0)
            rights = CastlingRights::fromBits(rights.bits() | (1U << bit));
        else if (letter != u'-')
            return failure(fill(Text::tr("%1 is not a set of castling rights. Write some of KQkq, or -."),
                                quoted(text)));
    }
    return {};
}

Result<> readFenEnPassant(const QString &text, std::optional<Square> &square)
{
    square = squareNamed(text);
    if (!square && text != "-")
        return failure(
            fill(Text::tr("%1 is not an en passant square. Write one such as e3, or -."), quoted(text)));
    return {};
}

/// Some programs number the first move 0, so a counter is raised to `least`.
Result<> readFenCounter(const QString &text, int least, int &counter)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < 0 || number > largestFenCounter)
        return failure(fill(Text::tr("%1 is not a move counter, which is a whole number from 0 to %2."),
                            quoted(text), grouped(largestFenCounter)));
    counter = std::max(number, least);
    return {};
}

} // namespace

QString fenOf(const Diagram &diagram)
{
    QStringList ranks;
    for (int rank = 7; rank >= 0; --rank)
        ranks.append(fenRank(diagram.pieces, rank));
    QString rights;
    for (qsizetype bit = 0; bit < castlingLetters.size(); ++bit)
        if ((diagram.castling.bits() & (1U << bit)) != 0)
            rights += castlingLetters[bit];
    return QStringList{ranks.join(u'/'),
                       diagram.sideToMove == Colour::White ? "w" : "b",
                       rights.isEmpty() ? "-" : rights,
                       diagram.enPassant ? nameOf(*diagram.enPassant) : "-",
                       QString::number(diagram.halfmoveClock),
                       QString::number(diagram.moveNumber)}
        .join(u' ');
}

QString fenOf(const Position &position)
{
    return fenOf(position.diagram());
}

Result<Diagram> parseDiagram(const QString &text)
{
    // Web pages add invisible characters and typographic dashes, and links have _ for a space.
    static const QRegularExpression gap(R"([\s\p{Cf}_]+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression dash(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression slash(" ?/ ?(?![wb]( [-KQkq]|$))");
    const QStringList fields = QString(text)
                                   .replace(gap, " ")
                                   .replace(dash, "-")
                                   .replace(slash, "/")
                                   .split(u' ', Qt::SkipEmptyParts);
    Diagram diagram;
    return readFenBoard(fields.value(0), diagram.pieces)
        .and_then([&] { return readFenSide(fields.value(1, "w"), diagram.sideToMove); })
        .and_then([&] { return readFenCastling(fields.value(2), diagram.castling); })
        .and_then([&] { return readFenEnPassant(fields.value(3, "-"), diagram.enPassant); })
        .and_then([&] { return readFenCounter(fields.value(4, "0"), 0, diagram.halfmoveClock); })
        .and_then([&] { return readFenCounter(fields.value(5, "1"), 1, diagram.moveNumber); })
        .and_then([&]() -> Result<Diagram> {
            if (fields.size() > 6)
                return failure(fill(Text::tr("%1 is not expected after the six fields of a FEN."),
                                    quoted(fields.mid(6).join(u' '))));
            return diagram;
        });
}

Result<Position> parseFen(const QString &text)
{
    return parseDiagram(text).and_then(positionOf);
}

} // namespace lab::chess

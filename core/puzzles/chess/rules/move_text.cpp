#include "core/puzzles/chess/rules/move_text.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/diagram.h"
#include "core/puzzles/chess/rules/moves.h"
#include "core/puzzles/chess/rules/names.h"

#include <QRegularExpression>

namespace lab::chess {
namespace {

/// As little of the origin as tells the move from those of like pieces to the same square.
QString sanOrigin(const Position &position, Move move)
{
    Bitboard rivals = 0;
    for (const Move other : legalMoves(position))
        if (other.to() == move.to() && other != move &&
            position.kindAt(other.from()) == position.kindAt(move.from()))
            rivals |= bitOf(other.from());
    if (rivals == 0)
        return {};
    const QString origin = nameOf(move.from());
    if ((rivals & fileBits(fileOf(move.from()))) == 0)
        return origin.left(1);
    return origin.right((rivals & rankBits(rankOf(move.from()))) == 0 ? 1 : 2);
}

QString sanWithoutCheck(const Position &position, Move move)
{
    if (move.kind() == Move::Kind::Castling)
        return move.wing() == Wing::King ? "O-O" : "O-O-O";
    const PieceKind mover = position.kindAt(move.from());
    QString text;
    if (mover != PieceKind::Pawn)
        text = letterOf(mover) + sanOrigin(position, move);
    else if (position.isCapture(move))
        text = nameOf(move.from()).left(1);
    text += (position.isCapture(move) ? "x" : "") + nameOf(move.to());
    return move.isPromotion() ? text + u'=' + letterOf(move.promotion()) : text;
}

/// Plain letters for figurines and typography, and nothing of what only comments on the move.
QString bareMoveText(const QString &text)
{
    static const QRegularExpression invisible(R"([\s\p{Cf}\x{FE0E}\x{FE0F}])",
                                              QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression remarks(R"((?<=.)(?:[+#!?†‡‼⁇⁈⁉]|\(?e\.?p\.?\)?){1,8}$)");
    constexpr QStringView figurines = u"♙♘♗♖♕♔♟♞♝♜♛♚";
    QString bare = QString(text).remove(invisible).remove(remarks);
    for (QChar &letter : bare) {
        if (const qsizetype index = figurines.indexOf(letter); index >= 0)
            letter = letterOf(static_cast<PieceKind>(index % 6));
        else if (letter.category() == QChar::Punctuation_Dash || letter == u'−')
            letter = u'-';
        else if (letter == u'×' || letter == u':')
            letter = u'x';
    }
    return bare;
}

/// What a text says of a move.
struct MoveClues {
    std::optional<PieceKind> mover;
    Bitboard origins = allSquares;
    Square target{};
    bool saysCapture = false;
    std::optional<PieceKind> promotion;

    bool fit(const Position &position, Move move) const
    {
        const bool wholeOrigin = !hasSeveral(origins);
        const PieceKind kind = position.kindAt(move.from());
        if (!contains(origins, move.from()) || kind != mover.value_or(wholeOrigin ? kind : PieceKind::Pawn))
            return false;
        if (promotion && (!move.isPromotion() || move.promotion() != *promotion))
            return false;
        // Some programs write castling as the king taking its own rook.
        if (move.kind() == Move::Kind::Castling)
            return wholeOrigin && (target == move.to() ||
                                   target == castlingSquares(position.sideToMove(), move.wing()).rookFrom);
        if (kind == PieceKind::Pawn && !wholeOrigin &&
            position.isCapture(move) != (saysCapture || origins != allSquares))
            return false;
        return move.to() == target;
    }
};

/// Reads the text after the piece's letter, if it has one.
std::optional<MoveClues> readMoveClues(std::optional<PieceKind> mover, const QString &text)
{
    static const QRegularExpression form(R"(^([a-h])?([1-8])?([-x])?([a-h][1-8])x?(?:[=/(]?([qrbn])\)?)?$)");
    const QRegularExpressionMatch match = form.match(text.toLower());
    const std::optional<Square> target = squareNamed(match.capturedView(4));
    if (!target)
        return std::nullopt;
    MoveClues clues{.mover = mover, .target = *target, .saysCapture = match.captured(3) == "x"};
    if (match.capturedLength(1) > 0)
        clues.origins &= fileBits(match.capturedView(1).front().unicode() - u'a');
    if (match.capturedLength(2) > 0)
        clues.origins &= rankBits(match.capturedView(2).front().unicode() - u'1');
    if (match.capturedLength(5) > 0)
        clues.promotion = kindWithLetter(match.capturedView(5).front());
    return clues;
}

/// The ways to read a text, the likeliest first. There are two only where it starts with b.
std::vector<MoveClues> readingsOfMove(const QString &bare, Colour mover)
{
    static const QRegularExpression castling("^[Oo0]-?[Oo0](-?[Oo0])?$");
    if (const QRegularExpressionMatch match = castling.match(bare); match.hasMatch()) {
        const CastlingSquares home =
            castlingSquares(mover, match.capturedLength(1) > 0 ? Wing::Queen : Wing::King);
        return {{.mover = PieceKind::King, .origins = bitOf(home.kingFrom), .target = home.kingTo}};
    }
    const std::optional<PieceKind> kind = bare.isEmpty() ? std::nullopt : kindWithLetter(bare.front());
    std::vector<MoveClues> readings;
    // "Bxc3" is never the pawn, but "BXC3" may be.
    if (const std::optional<MoveClues> clues = readMoveClues({}, bare);
        clues && (!bare.startsWith(u'B') || bare == bare.toUpper()))
        readings.push_back(*clues);
    if (const std::optional<MoveClues> clues = kind ? readMoveClues(kind, bare.mid(1)) : std::nullopt)
        readings.insert(bare.front().isUpper() ? readings.begin() : readings.end(), *clues);
    return readings;
}

Error illegalMoveError(const Position &position, const QString &text)
{
    return {fill(position.inCheck() ? Text::tr("%1 is illegal here: %2 is in check.")
                                    : Text::tr("%1 is illegal here: %2 has no such move."),
                 quoted(text), nameOf(position.sideToMove()))};
}

QString castlingObstacle(const Position &position, Wing wing)
{
    const Colour mover = position.sideToMove();
    const CastlingSquares home = castlingSquares(mover, wing);
    if (!position.castling().has(mover, wing))
        return fill(Text::tr("No right to castle: the FEN lacks %1, or the king or the rook has moved."),
                    QString(letterOf(Piece{mover, wing == Wing::King ? PieceKind::King : PieceKind::Queen})));
    if ((between(home.kingFrom, home.rookFrom) & position.occupied()) != 0)
        return Text::tr("A piece stands between the king and the rook.");
    return Text::tr("The king may not castle out of, through or into check.");
}

Error ambiguousMoveError(const Position &position, const QString &text, const MoveList &candidates)
{
    QStringList names;
    for (const Move move : candidates)
        names.append(sanOf(position, move));
    names.sort();
    return {fill(Text::tr("%1 is ambiguous. Write one of: %2."), quoted(text), names.join(", "))};
}

} // namespace

QString sanOf(const Position &position, Move move)
{
    if (move.isNull())
        return "--";
    QString text = sanWithoutCheck(position, move);
    if (const Position next = position.after(move); next.inCheck())
        text += legalMoves(next).empty() ? u'#' : u'+';
    return text;
}

QStringList sanOf(Position position, std::span<const Move> line)
{
    QStringList names;
    for (const Move move : line) {
        names.append(sanOf(position, move));
        position.make(move);
    }
    return names;
}

QString uciOf(Move move)
{
    if (move.isNull())
        return "0000";
    const QString squares = nameOf(move.from()) + nameOf(move.to());
    return move.isPromotion() ? squares + letterOf(move.promotion()).toLower() : squares;
}

QString moveNumberText(const Position &position)
{
    return QString::number(position.moveNumber()) + (position.sideToMove() == Colour::White ? "." : "...");
}

QString hiddenObstacle(const Position &position, Bitboard origins, Square target)
{
    const Colour mover = position.sideToMove();
    for (const Wing wing : wings) {
        const CastlingSquares home = castlingSquares(mover, wing);
        if (origins == bitOf(home.kingFrom) && position.kingOf(mover) == home.kingFrom &&
            target == home.kingTo)
            return castlingObstacle(position, wing);
    }
    const Bitboard capturers =
        origins & pawnAttacks(opponentOf(mover), target) & position.pieces(mover, PieceKind::Pawn);
    if (capturers != 0 && position.enPassant() != target &&
        contains(possibleEnPassant(position.diagram().pieces, mover), target))
        return Text::tr("En passant needs a double step just before, or its square in the FEN.");
    return {};
}

Result<Move> parseMove(const Position &position, const QString &text)
{
    const QString bare = bareMoveText(text);
    if (bare == "--" || bare == "Z0" || bare == "0000")
        return position.inCheck() ? failure(illegalMoveError(position, text)) : Result<Move>(Move::null());
    const std::vector<MoveClues> readings = readingsOfMove(bare, position.sideToMove());
    if (readings.empty())
        return failure(
            fill(Text::tr("%1 is not a move. Write one such as e4, Nf3, O-O, e8=Q or g1f3."), quoted(text)));
    for (const MoveClues &clues : readings) {
        MoveList candidates;
        for (const Move move : legalMoves(position))
            if (clues.fit(position, move))
                candidates.add(move);
        if (candidates.size() == 1)
            return candidates[0];
        if (!candidates.empty())
            return failure(ambiguousMoveError(position, text, candidates));
    }
    const MoveClues &meant = readings.front();
    const bool mayBeSpecial = !meant.mover || (meant.mover == PieceKind::King && !hasSeveral(meant.origins));
    const QString obstacle = mayBeSpecial ? hiddenObstacle(position, meant.origins, meant.target) : QString();
    return failure(obstacle.isEmpty()
                       ? illegalMoveError(position, text)
                       : Error{fill(Text::tr("%1 is illegal here. %2"), quoted(text), obstacle)});
}

} // namespace lab::chess

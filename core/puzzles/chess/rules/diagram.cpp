#include "core/puzzles/chess/rules/diagram.h"

#include "core/base/text.h"
#include "core/puzzles/chess/rules/names.h"

#include <algorithm>

namespace lab::chess {
namespace {

Result<> checkArmy(const PieceArray &pieces, Colour colour)
{
    const auto number = [&](PieceKind kind) {
        return toInt(std::ranges::count(pieces, Piece{colour, kind}));
    };
    const int kings = number(PieceKind::King);
    if (kings == 0)
        return failure(fill(Text::tr("%1 has no king."), nameOf(colour)));
    if (kings > 1)
        return failure(fill(Text::tr("%1 has more than one king."), nameOf(colour)));
    const int pawns = number(PieceKind::Pawn);
    if (pawns > 8)
        return failure(fill(Text::tr("%1 has %2 pawns: the limit is 8."), nameOf(colour), pawns));
    const auto beyond = [&](PieceKind kind, int atStart) { return std::max(0, number(kind) - atStart); };
    const int promoted = beyond(PieceKind::Queen, 1) + beyond(PieceKind::Rook, 2) +
                         beyond(PieceKind::Bishop, 2) + beyond(PieceKind::Knight, 2);
    if (pawns + promoted > 8)
        return failure(fill(
            Text::tr("%1 has too many pieces: its pawns and promoted pieces make %2, and the limit is 8."),
            nameOf(colour), pawns + promoted));
    return {};
}

Result<> checkPawnRanks(const PieceArray &pieces)
{
    for (const Square square : SquaresOf(rankBits(0) | rankBits(7))) {
        const std::optional<Piece> piece = pieces[indexOf(square)];
        if (piece && piece->kind == PieceKind::Pawn)
            return failure(
                fill(Text::tr("There is a pawn on %1, but none can stand on the first or last rank."),
                     nameOf(square)));
    }
    return {};
}

Result<> checkRights(const Diagram &diagram)
{
    const CastlingRights possible = possibleCastling(diagram.pieces);
    for (const Colour colour : colours)
        for (const Wing wing : wings) {
            const CastlingSquares home = castlingSquares(colour, wing);
            if (diagram.castling.has(colour, wing) && !possible.has(colour, wing))
                return failure(
                    fill(Text::tr("%1 cannot have a castling right without its king on %2 and a rook on %3."),
                         nameOf(colour), nameOf(home.kingFrom), nameOf(home.rookFrom)));
        }
    if (diagram.enPassant &&
        !contains(possibleEnPassant(diagram.pieces, diagram.sideToMove), *diagram.enPassant))
        return failure(fill(Text::tr("%1 cannot be the en passant square: no pawn has just passed over it."),
                            nameOf(*diagram.enPassant)));
    return {};
}

Result<Position> checkKings(const Position &position)
{
    const Colour mover = position.sideToMove();
    const Square waitingKing = position.kingOf(opponentOf(mover));
    if (contains(kingAttacks(waitingKing), position.kingOf(mover)))
        return failure(Text::tr("The kings stand side by side, so each would be in check."));
    if (position.attackersOf(waitingKing, mover) != 0)
        return failure(
            fill(Text::tr("%1 is in check, but it is %2's turn."), nameOf(opponentOf(mover)), nameOf(mover)));
    if (countOf(position.checkers()) > 2)
        return failure(fill(Text::tr("%1 is in check from %2 pieces, but one move gives two checks at most."),
                            nameOf(mover), countOf(position.checkers())));
    return position;
}

} // namespace

Result<Position> positionOf(const Diagram &diagram)
{
    return checkArmy(diagram.pieces, Colour::White)
        .and_then([&] { return checkArmy(diagram.pieces, Colour::Black); })
        .and_then([&] { return checkPawnRanks(diagram.pieces); })
        .and_then([&] { return checkRights(diagram); })
        .and_then([&] { return checkKings(Position(diagram)); });
}

CastlingRights possibleCastling(const PieceArray &pieces)
{
    CastlingRights rights;
    for (const Colour colour : colours)
        for (const Wing wing : wings) {
            const CastlingSquares home = castlingSquares(colour, wing);
            if (pieces[indexOf(home.kingFrom)] == Piece{colour, PieceKind::King} &&
                pieces[indexOf(home.rookFrom)] == Piece{colour, PieceKind::Rook})
                rights.grant(colour, wing);
        }
    return rights;
}

Bitboard possibleEnPassant(const PieceArray &pieces, Colour sideToMove)
{
    const Colour waiting = opponentOf(sideToMove);
    const int step = pawnStep(waiting);
    Bitboard squares = 0;
    for (const Square passed : SquaresOf(rankBits(waiting, 2)))
        if (!pieces[indexOf(stepped(passed, -step))] && !pieces[indexOf(passed)] &&
            pieces[indexOf(stepped(passed, step))] == Piece{waiting, PieceKind::Pawn})
            squares |= bitOf(passed);
    return squares;
}

} // namespace lab::chess

#pragma once

#include "core/puzzles/chess/rules/position.h"

namespace lab::chess {

/// Takes moves a whole set of targets at a time, so that counting them needs no loop.
template <class T>
concept MoveSink = requires(T sink, Square from, Bitboard targets, int step, Move move) {
    sink.addPieceMoves(from, targets);
    sink.addPawnMoves(targets, step);
    sink.addPromotions(targets, step);
    sink.add(move);
};

/// Finds legal moves without trying any. A check narrows all targets to the checker and the squares
/// before it, a pin narrows one piece's targets to its line, and the king avoids attacked squares.
template <Colour Us>
class MoveGenerator {
public:
    explicit MoveGenerator(const Position &position)
        : position_(position),
          ours_(position.pieces(Us)),
          theirs_(position.pieces(them)),
          occupied_(ours_ | theirs_),
          king_(position.kingOf(Us))
    {
        const Bitboard leapers = (knightAttacks(king_) & position.pieces(PieceKind::Knight)) |
                                 (pawnAttacks(Us, king_) & position.pieces(PieceKind::Pawn));
        if ((leapers & theirs_) != 0)
            allowed_ = hasSeveral(leapers & theirs_) ? 0 : leapers & theirs_;
        diagonalPins_ = findChecksAndPins(reachFrom(king_).bishop & position.diagonalSliders());
        straightPins_ = findChecksAndPins(reachFrom(king_).rook & position.straightSliders());
    }

    void addAll(MoveSink auto &sink) const
    {
        addPawns(sink, allSquares);
        addPieces(sink, allowed_ & ~ours_);
        addKing(sink, kingAttacks(king_) & ~ours_, allowed_ == allSquares);
    }

    void addCapturesAndPromotions(MoveSink auto &sink) const
    {
        addPawns(sink, lastRank);
        addPieces(sink, allowed_ & theirs_);
        addKing(sink, kingAttacks(king_) & theirs_, false);
    }

private:
    static constexpr Colour them = opponentOf(Us);
    static constexpr Bitboard lastRank = rankBits(Us, 7);

    /// Returns the lines of all pins, each with its pinner.
    Bitboard findChecksAndPins(Bitboard slidersInLine)
    {
        Bitboard pins = 0;
        for (const Square slider : SquaresOf(slidersInLine & theirs_)) {
            const Bitboard path = between(king_, slider);
            const Bitboard blockers = path & occupied_;
            if (blockers == 0)
                allowed_ &= path | bitOf(slider);
            else if (!hasSeveral(blockers) && (blockers & ours_) != 0)
                pins |= path | bitOf(slider);
        }
        return pins;
    }

    void addPawns(MoveSink auto &sink, Bitboard wantedSteps) const
    {
        constexpr int step = pawnStep(Us);
        const Bitboard pawns = position_.pieces(Us, PieceKind::Pawn);
        const Bitboard free = pawns & ~(diagonalPins_ | straightPins_);
        const Bitboard oneStep =
            (advanced(Us, free) | (advanced(Us, pawns & straightPins_) & straightPins_)) & ~occupied_;
        const Bitboard twoSteps = advanced(Us, oneStep & rankBits(Us, 2)) & ~occupied_;
        const auto capturesBy = [&](auto sideways) {
            const Bitboard alongPin = sideways(advanced(Us, pawns & diagonalPins_)) & diagonalPins_;
            return (sideways(advanced(Us, free)) | alongPin) & theirs_ & allowed_;
        };
        const Bitboard towardsA = capturesBy(towardsFileA);
        const Bitboard towardsH = capturesBy(towardsFileH);

        sink.addPawnMoves(towardsA & ~lastRank, step - 1);
        sink.addPawnMoves(towardsH & ~lastRank, step + 1);
        sink.addPawnMoves(oneStep & allowed_ & wantedSteps & ~lastRank, step);
        sink.addPawnMoves(twoSteps & allowed_ & wantedSteps, 2 * step);
        if ((pawns & rankBits(Us, 6)) != 0) {
            sink.addPromotions(towardsA & lastRank, step - 1);
            sink.addPromotions(towardsH & lastRank, step + 1);
            sink.addPromotions(oneStep & allowed_ & lastRank, step);
        }
        for (const Square from : SquaresOf(position_.enPassantCapturers()))
            sink.add(Move(from, position_.enPassant().value_or(from), Move::Kind::EnPassant));
    }

    void addPieces(MoveSink auto &sink, Bitboard targets) const
    {
        const Bitboard free = ours_ & ~(diagonalPins_ | straightPins_);
        for (const Square from : SquaresOf(position_.pieces(PieceKind::Knight) & free))
            sink.addPieceMoves(from, knightAttacks(from) & targets);
        for (const Square from : SquaresOf(position_.diagonalSliders() & free))
            sink.addPieceMoves(from, bishopAttacks(from, occupied_) & targets);
        for (const Square from : SquaresOf(position_.straightSliders() & free))
            sink.addPieceMoves(from, rookAttacks(from, occupied_) & targets);
        if (free == ours_)
            return;
        // No slider can get from one pin to another of the same kind, so the pins share a mask.
        for (const Square from : SquaresOf(position_.diagonalSliders() & ours_ & diagonalPins_))
            sink.addPieceMoves(from, bishopAttacks(from, occupied_) & targets & diagonalPins_);
        for (const Square from : SquaresOf(position_.straightSliders() & ours_ & straightPins_))
            sink.addPieceMoves(from, rookAttacks(from, occupied_) & targets & straightPins_);
    }

    void addKing(MoveSink auto &sink, Bitboard steps, bool mayCastle) const
    {
        if (steps == 0)
            return;
        const Bitboard shortWalk = mayCastle ? castlingWalk<Wing::King>() : 0;
        const Bitboard longWalk = mayCastle ? castlingWalk<Wing::Queen>() : 0;
        const Bitboard safe = unattacked(steps | shortWalk | longWalk);
        sink.addPieceMoves(king_, steps & safe);
        if (shortWalk != 0 && (shortWalk & ~safe) == 0)
            sink.add(Move(king_, stepped(king_, 2), Move::Kind::Castling));
        if (longWalk != 0 && (longWalk & ~safe) == 0)
            sink.add(Move(king_, stepped(king_, -2), Move::Kind::Castling));
    }

    /// The two squares that the king would walk; none without the right or with a piece in the way.
    template <Wing Side>
    Bitboard castlingWalk() const
    {
        constexpr CastlingSquares squares = castlingSquares(Us, Side);
        const bool open = position_.castling().has(Us, Side) &&
                          (between(squares.kingFrom, squares.rookFrom) & occupied_) == 0;
        return open ? bitOf(squares.rookTo) | bitOf(squares.kingTo) : 0;
    }

    Bitboard unattacked(Bitboard squares) const
    {
        squares &= ~(pawnAttacks(them, position_.pieces(them, PieceKind::Pawn)) |
                     kingAttacks(position_.kingOf(them)));
        for (const Square from : SquaresOf(position_.pieces(them, PieceKind::Knight)))
            squares &= ~knightAttacks(from);
        // The king casts no shadow: it cannot step back along the line of a check.
        const Bitboard blockers = occupied_ ^ bitOf(king_);
        for (const Square from : SquaresOf(position_.diagonalSliders() & theirs_))
            if ((reachFrom(from).bishop & squares) != 0)
                squares &= ~bishopAttacks(from, blockers);
        for (const Square from : SquaresOf(position_.straightSliders() & theirs_))
            if ((reachFrom(from).rook & squares) != 0)
                squares &= ~rookAttacks(from, blockers);
        return squares;
    }

    const Position &position_;
    Bitboard ours_;
    Bitboard theirs_;
    Bitboard occupied_;
    Square king_;
    /// Where a move other than the king's must land.
    Bitboard allowed_ = allSquares;
    Bitboard diagonalPins_ = 0;
    Bitboard straightPins_ = 0;
};

} // namespace lab::chess

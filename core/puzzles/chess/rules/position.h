#pragma once

#include "core/puzzles/chess/rules/attacks.h"

namespace lab::chess {

/// A Zobrist hash of all that the repetition rule compares.
using Key = std::uint64_t;

/// A position as FEN or an editor describes it, which may be impossible. `positionOf` checks it.
struct Diagram {
    PieceArray pieces{};
    Colour sideToMove = Colour::White;
    CastlingRights castling;
    /// The square that a pawn has just passed over, whether or not it can be captured there.
    std::optional<Square> enPassant;
    int halfmoveClock = 0;
    int moveNumber = 1;

    bool operator==(const Diagram &) const = default;
};

/// A possible position, as bitboards. It owns no memory, so a copy is as cheap as a move.
class Position {
    struct State {
        Key key = 0;
        int halfmoveClock = 0;
        CastlingRights castling;
        /// a1 stands for none.
        Square enPassant{};
        bool enPassantIsLegal = false;

        bool operator==(const State &) const = default;
    };

public:
    /// The start of a game.
    Position();
    /// Takes the diagram on trust. Users' input goes through `positionOf`.
    explicit Position(const Diagram &diagram);

    Diagram diagram() const;

    Bitboard occupied() const { return byColour_[0] | byColour_[1]; }
    Bitboard pieces(Colour colour) const { return byColour_[indexOf(colour)]; }
    Bitboard pieces(PieceKind kind) const { return byKind_[indexOf(kind)]; }
    Bitboard pieces(Colour colour, PieceKind kind) const { return pieces(colour) & pieces(kind); }
    Bitboard diagonalSliders() const { return pieces(PieceKind::Bishop) | pieces(PieceKind::Queen); }
    Bitboard straightSliders() const { return pieces(PieceKind::Rook) | pieces(PieceKind::Queen); }
    Square kingOf(Colour colour) const { return firstOf(pieces(colour, PieceKind::King)); }
    std::optional<Piece> pieceAt(Square square) const;
    /// An empty square reads as a pawn, which is what a capture en passant takes there.
    PieceKind kindAt(Square square) const { return kinds_[indexOf(square)]; }

    Colour sideToMove() const { return sideToMove_; }
    CastlingRights castling() const { return state_.castling; }
    /// Set after every double step, as in FEN.
    std::optional<Square> enPassant() const
    {
        return state_.enPassant == Square{} ? std::nullopt : std::optional(state_.enPassant);
    }
    /// The pawns that may legally capture en passant.
    Bitboard enPassantCapturers() const { return state_.enPassantIsLegal ? findEnPassantCapturers() : 0; }
    /// Plies since the last capture or pawn move.
    int halfmoveClock() const { return state_.halfmoveClock; }
    int moveNumber() const { return (ply_ / 2) + 1; }
    Key key() const { return state_.key; }

    /// The pieces of both colours that attack a square, were only `blockers` in the way.
    Bitboard attackersOf(Square square, Bitboard blockers) const
    {
        return (pawnAttacks(Colour::Black, square) & pieces(Colour::White, PieceKind::Pawn)) |
               (pawnAttacks(Colour::White, square) & pieces(Colour::Black, PieceKind::Pawn)) |
               (knightAttacks(square) & pieces(PieceKind::Knight)) |
               (kingAttacks(square) & pieces(PieceKind::King)) |
               (bishopAttacks(square, blockers) & diagonalSliders()) |
               (rookAttacks(square, blockers) & straightSliders());
    }
    Bitboard attackersOf(Square square, Colour by) const
    {
        return attackersOf(square, occupied()) & pieces(by);
    }
    Bitboard checkers() const { return attackersOf(kingOf(sideToMove_), opponentOf(sideToMove_)); }
    bool inCheck() const { return checkers() != 0; }
    bool isCapture(Move move) const
    {
        return !move.isNull() && (contains(occupied(), move.to()) || move.kind() == Move::Kind::EnPassant);
    }
    /// Kings alone, one knight, or bishops that all stand on one colour.
    bool hasInsufficientMaterial() const;

    /// The move must be legal. The null move is, unless the mover is in check.
    void make(Move move);
    Position after(Move move) const
    {
        Position next = *this;
        next.make(move);
        return next;
    }

    bool operator==(const Position &) const = default;

private:
    void put(Piece piece, Square square);
    void lift(Piece piece, Square square);
    void movePieces(Move move);
    void setEnPassant(Square square);
    Bitboard findEnPassantCapturers() const;

    std::array<Bitboard, 6> byKind_{};
    std::array<Bitboard, 2> byColour_{};
    std::array<PieceKind, squareCount> kinds_{};
    State state_;
    int ply_ = 0;
    Colour sideToMove_ = Colour::White;
};

} // namespace lab::chess

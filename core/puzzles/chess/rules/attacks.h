#pragma once

#include "core/puzzles/chess/rules/bitboard.h"

namespace lab::chess {

/// Sliders use "kindergarten" bitboards: a multiplication gathers the six inner squares of a line
/// into an index. That needs no special instruction, and the tables fit the first-level cache.
struct AttackTables {
    struct FromSquare {
        Bitboard diagonal, antidiagonal, knight, king;
        /// On an empty board.
        Bitboard bishop, rook;
        std::array<Bitboard, 2> pawn;
    };

    std::array<FromSquare, squareCount> from;
    /// By file and blockers: the attacks along a rank, repeated on all eight ranks.
    std::array<std::array<Bitboard, 64>, 8> acrossFiles;
    /// By rank and blockers: the attacks along the a-file.
    std::array<std::array<Bitboard, 64>, 8> alongFile;
    std::array<std::array<Bitboard, squareCount>, squareCount> between;

    static constexpr std::size_t blockersAcrossFiles(Bitboard line) { return (line * fileBits(1)) >> 58U; }
    static constexpr std::size_t blockersOnFileA(Bitboard occupied)
    {
        constexpr Bitboard diagonalC2H7 = 0x0080402010080400;
        return ((occupied & fileBits(0)) * diagonalC2H7) >> 58U;
    }
};

extern const AttackTables attackTables;

inline const AttackTables::FromSquare &reachFrom(Square square)
{
    return attackTables.from[indexOf(square)];
}

inline Bitboard pawnAttacks(Colour colour, Square square)
{
    return reachFrom(square).pawn[indexOf(colour)];
}

/// Of all the pawns at once.
constexpr Bitboard pawnAttacks(Colour colour, Bitboard pawns)
{
    return beside(advanced(colour, pawns));
}

inline Bitboard knightAttacks(Square square)
{
    return reachFrom(square).knight;
}

inline Bitboard kingAttacks(Square square)
{
    return reachFrom(square).king;
}

inline Bitboard bishopAttacks(Square square, Bitboard occupied)
{
    const auto &attacks = attackTables.acrossFiles[indexOf(square) & 7U];
    const auto along = [&](Bitboard line) {
        return line & attacks[AttackTables::blockersAcrossFiles(line & occupied)];
    };
    return along(reachFrom(square).diagonal) | along(reachFrom(square).antidiagonal);
}

inline Bitboard rookAttacks(Square square, Bitboard occupied)
{
    const std::size_t file = indexOf(square) & 7U;
    const std::size_t rankStart = indexOf(square) & 56U;
    const Bitboard onRank = attackTables.acrossFiles[file][(occupied >> (rankStart + 1)) & 63U] & 0xFFU;
    const Bitboard onFile =
        attackTables.alongFile[rankStart / 8][AttackTables::blockersOnFileA(occupied >> file)];
    return (onRank << rankStart) | (onFile << file);
}

inline Bitboard attacksOf(Piece piece, Square square, Bitboard occupied)
{
    switch (piece.kind) {
    case PieceKind::Pawn: return pawnAttacks(piece.colour, square);
    case PieceKind::Knight: return knightAttacks(square);
    case PieceKind::Bishop: return bishopAttacks(square, occupied);
    case PieceKind::Rook: return rookAttacks(square, occupied);
    case PieceKind::Queen: return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
    case PieceKind::King: break;
    }
    return kingAttacks(square);
}

/// The squares strictly between two on one line; none if they share no line.
inline Bitboard between(Square one, Square other)
{
    return attackTables.between[indexOf(one)][indexOf(other)];
}

} // namespace lab::chess

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace lab::chess {

enum class Colour : std::uint8_t { White, Black };
enum class PieceKind : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };
/// a1 is 0, b1 is 1 and h8 is 63.
enum class Square : std::uint8_t {};
enum class Wing : std::uint8_t { King, Queen };

constexpr std::size_t squareCount = 64;
inline constexpr std::array colours{Colour::White, Colour::Black};
inline constexpr std::array wings{Wing::King, Wing::Queen};
inline constexpr std::array pieceKinds{PieceKind::Pawn, PieceKind::Knight, PieceKind::Bishop,
                                       PieceKind::Rook, PieceKind::Queen,  PieceKind::King};
inline constexpr std::array promotionKinds{PieceKind::Queen, PieceKind::Rook, PieceKind::Bishop,
                                           PieceKind::Knight};

/// The place of a colour, kind, square or wing in a table.
template <class Enum>
    requires std::is_enum_v<Enum>
constexpr std::size_t indexOf(Enum value)
{
    return static_cast<std::size_t>(value);
}

constexpr Colour opponentOf(Colour colour)
{
    return static_cast<Colour>(indexOf(colour) ^ 1U);
}

/// Files and ranks count from 0.
constexpr Square squareAt(int file, int rank)
{
    return static_cast<Square>((rank * 8) + file);
}

constexpr int fileOf(Square square)
{
    return static_cast<int>(square) & 7;
}

constexpr int rankOf(Square square)
{
    return static_cast<int>(square) >> 3;
}

/// The moves that a king needs on an empty board.
inline int kingSteps(Square from, Square to)
{
    return std::max(std::abs(fileOf(from) - fileOf(to)), std::abs(rankOf(from) - rankOf(to)));
}

/// The square as `colour` sees it: Black's e8 is e1.
constexpr Square seenBy(Colour colour, Square square)
{
    return static_cast<Square>(indexOf(square) ^ (indexOf(colour) * 56));
}

/// A step of 1 is one file towards h, and a step of 8 one rank towards Black.
constexpr Square stepped(Square square, int step)
{
    return static_cast<Square>(static_cast<int>(square) + step);
}

constexpr int pawnStep(Colour colour)
{
    return colour == Colour::White ? 8 : -8;
}

struct Piece {
    Colour colour = Colour::White;
    PieceKind kind = PieceKind::Pawn;

    bool operator==(const Piece &) const = default;
};

/// What stands on each square, from a1 to h8.
using PieceArray = std::array<std::optional<Piece>, squareCount>;

class CastlingRights {
public:
    static constexpr CastlingRights fromBits(unsigned bits)
    {
        CastlingRights rights;
        rights.bits_ = static_cast<std::uint8_t>(bits);
        return rights;
    }

    constexpr bool has(Colour colour, Wing wing) const { return (bits_ & bitFor(colour, wing)) != 0; }
    constexpr void grant(Colour colour, Wing wing) { *this = fromBits(bits_ | bitFor(colour, wing)); }
    constexpr CastlingRights operator&(CastlingRights other) const { return fromBits(bits() & other.bits()); }
    /// From the lowest bit: K, Q, k, q.
    constexpr unsigned bits() const { return bits_; }

    bool operator==(const CastlingRights &) const = default;

private:
    static constexpr unsigned bitFor(Colour colour, Wing wing)
    {
        return 1U << ((2 * indexOf(colour)) + indexOf(wing));
    }

    std::uint8_t bits_ = 0;
};

/// Where king and rook stand before and after castling.
struct CastlingSquares {
    Square kingFrom, kingTo, rookFrom, rookTo;
};

constexpr CastlingSquares castlingSquares(Colour colour, Wing wing)
{
    const auto home = [colour](int file) { return seenBy(colour, squareAt(file, 0)); };
    return wing == Wing::King ? CastlingSquares{home(4), home(6), home(7), home(5)}
                              : CastlingSquares{home(4), home(2), home(0), home(3)};
}

/// Sixteen bits. Castling is the king's move. `Move{}` is the null move, which passes the turn.
class Move {
public:
    enum class Kind : std::uint8_t { Plain, Promotion, EnPassant, Castling };

    /// Leaves the bits unset, so that a list of moves costs nothing to create.
    Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::Plain)
        : bits_(static_cast<std::uint16_t>(indexOf(from) | (indexOf(to) << 6U) | (indexOf(kind) << 12U)))
    {
    }
    constexpr Move(Square from, Square to, PieceKind promotion) : Move(from, to, Kind::Promotion)
    {
        bits_ = static_cast<std::uint16_t>(bits_ | ((indexOf(promotion) - 1) << 14U));
    }

    static constexpr Move null() { return {Square{}, Square{}}; }

    constexpr Square from() const { return static_cast<Square>(bits_ & 63U); }
    constexpr Square to() const { return static_cast<Square>((bits_ >> 6U) & 63); }
    constexpr Kind kind() const { return static_cast<Kind>((bits_ >> 12U) & 3); }
    constexpr bool isNull() const { return bits_ == 0; }
    constexpr bool isPromotion() const { return kind() == Kind::Promotion; }
    /// Only for a promotion.
    constexpr PieceKind promotion() const { return static_cast<PieceKind>((bits_ >> 14U) + 1); }
    /// Only for castling.
    constexpr Wing wing() const { return to() > from() ? Wing::King : Wing::Queen; }

    bool operator==(const Move &) const = default;

private:
    std::uint16_t bits_;
};

} // namespace lab::chess

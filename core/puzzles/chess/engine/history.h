#pragma once

#include "core/puzzles/chess/rules/position.h"

#include <algorithm>
#include <cstdlib>

namespace lab::chess::fast {

/// A running record of success and failure, in which recent results weigh most.
class Merit {
public:
    static constexpr int highest = 8192;

    int value() const { return value_; }
    void reward(int bonus)
    {
        value_ = static_cast<std::int16_t>(value_ + bonus - (value_ * std::abs(bonus) / highest));
    }

private:
    std::int16_t value_ = 0;
};

/// A move reduced to its piece and target, which means much the same in many positions.
using Arrival = std::size_t;
constexpr Arrival noArrival = 12 * squareCount;

inline Arrival arrivalOf(const Position &position, Move move)
{
    const std::size_t piece = (indexOf(position.sideToMove()) * 6) + indexOf(position.kindAt(move.from()));
    return (piece * squareCount) + indexOf(move.to());
}

/// The last two moves of the line, the latest first.
using RecentMoves = std::array<Arrival, 2>;

inline bool isQuiet(const Position &position, Move move)
{
    return !position.isCapture(move) && !move.isPromotion();
}

/// Which moves have caused cut-offs: anywhere, and as the sequel to other moves.
class MoveHistory {
public:
    int ofQuiet(const Position &position, Move move, const RecentMoves &recent) const
    {
        const Arrival arrival = arrivalOf(position, move);
        return bySquares_[indexOf(position.sideToMove())][indexOf(move.from())][indexOf(move.to())].value() +
               sequels_[recent[0]][arrival].value() + sequels_[recent[1]][arrival].value();
    }

    int ofCapture(const Position &position, Move move) const
    {
        return captures_[arrivalOf(position, move)][indexOf(position.kindAt(move.to()))].value();
    }

    void reward(const Position &position, Move move, const RecentMoves &recent, int bonus)
    {
        const Arrival arrival = arrivalOf(position, move);
        if (!isQuiet(position, move)) {
            captures_[arrival][indexOf(position.kindAt(move.to()))].reward(bonus);
            return;
        }
        bySquares_[indexOf(position.sideToMove())][indexOf(move.from())][indexOf(move.to())].reward(bonus);
        for (const Arrival earlier : recent)
            if (earlier != noArrival)
                sequels_[earlier][arrival].reward(bonus);
    }

private:
    std::array<std::array<std::array<Merit, squareCount>, squareCount>, 2> bySquares_;
    std::array<std::array<Merit, noArrival>, noArrival + 1> sequels_;
    std::array<std::array<Merit, 6>, noArrival> captures_;
};

/// How far searches have differed from the evaluation in positions with the same pawns, or with the
/// same pieces of one side.
class EvaluationBias {
public:
    int of(const Position &position) const
    {
        int sum = 0;
        for (const std::size_t place : placesOf(position))
            sum += bias_[place].value();
        return sum / 160;
    }

    void learn(const Position &position, int error, int depth)
    {
        for (const std::size_t place : placesOf(position))
            bias_[place].reward(std::clamp(error * depth, -Merit::highest / 4, Merit::highest / 4));
    }

private:
    static constexpr unsigned placeBits = 15;

    static std::array<std::size_t, 3> placesOf(const Position &position)
    {
        const auto place = [&](Bitboard squares, Key oddFactor) {
            const Key mixed = (squares ^ (squares >> 29U)) * oddFactor;
            return (mixed >> (64 - placeBits)) ^ indexOf(position.sideToMove());
        };
        const Bitboard pawns = position.pieces(PieceKind::Pawn);
        return {place(pawns, 0x9E3779B97F4A7C15),
                place(position.pieces(Colour::White) & ~pawns, 0xBF58476D1CE4E5B9),
                place(position.pieces(Colour::Black) & ~pawns, 0x94D049BB133111EB)};
    }

    std::array<Merit, std::size_t{1} << placeBits> bias_;
};

} // namespace lab::chess::fast

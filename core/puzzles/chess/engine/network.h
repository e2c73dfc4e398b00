#pragma once

#include "core/puzzles/chess/rules/position.h"

#include <algorithm>

namespace lab::chess::fast {

/// The weights of the evaluation: a neural network with one hidden layer. Each side looks at the board from
/// its own end and adds up one row for every piece that it sees. The sums are clipped and squared, and a
/// weighted total of them is what the position is worth beyond its material.
/// tests/bench/chess_train.cpp makes the weights.
struct alignas(64) Network {
    static constexpr std::size_t inputCount = colours.size() * pieceKinds.size() * squareCount;
    static constexpr std::size_t width = 128;
    static constexpr std::size_t stageCount = 4;

    /// What stands for 1 in the sums and in the output weights, and what an output of 1 is worth.
    static constexpr int sumUnit = 255;
    static constexpr int outputUnit = 64;
    static constexpr int centipawnsPerOutput = 200;

    using Row = std::array<std::int16_t, width>;

    std::array<Row, inputCount> inputs;
    Row emptyBoard;
    /// For the sums of the side to move, then those of its opponent.
    std::array<std::array<Row, 2>, stageCount> outputs;
};

/// The one that ships with the program. Its file holds the numbers in the order above, low byte first.
const Network &trainedNetwork();

/// How a side looks at the board: from its own end, and mirrored if need be so that its king stands on the
/// left. That halves what there is to learn.
class Viewpoint {
public:
    static constexpr std::size_t count = 4;

    Viewpoint(const Position &position, Colour side)
        : side_(side), mirrored_(fileOf(position.kingOf(side)) >= 4)
    {
    }

    std::size_t index() const { return (2 * indexOf(side_)) + (mirrored_ ? 1 : 0); }

    std::size_t inputOf(Piece piece, Square square) const
    {
        const std::size_t plane = (piece.colour == side_ ? 0 : pieceKinds.size()) + indexOf(piece.kind);
        return (plane * squareCount) + (indexOf(seenBy(side_, square)) ^ (mirrored_ ? 7U : 0U));
    }

private:
    Colour side_;
    bool mirrored_;
};

/// Picks the output weights by the number of pieces.
inline std::size_t stageOf(const Position &position)
{
    return std::min(static_cast<std::size_t>(countOf(position.occupied()) - 1) / 8, Network::stageCount - 1);
}

/// Centipawns for the side to move. Counting material apart keeps the evaluation sane in lopsided positions,
/// of which the network has seen few.
inline int materialLead(const Position &position)
{
    constexpr std::array values{80, 280, 300, 450, 850, 0};
    const Colour mover = position.sideToMove();
    int lead = 0;
    for (const PieceKind kind : pieceKinds)
        lead += values[indexOf(kind)] *
                (countOf(position.pieces(mover, kind)) - countOf(position.pieces(opponentOf(mover), kind)));
    return lead;
}

} // namespace lab::chess::fast

#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/rules/position.h"

#include <vector>

namespace lab::chess {

enum class GameStatus : std::uint8_t {
    Ongoing,
    Checkmate,
    Stalemate,
    Repetition,
    FiftyMoves,
    InsufficientMaterial
};

constexpr int fiftyMovesInPlies = 100;

/// "ongoing", "fifty-moves", ...: the name in JSON.
QString fieldOf(GameStatus status);

/// A start position and the moves played from it. Draws are claims, so play may go on past them.
class GameLine {
public:
    explicit GameLine(const Position &start = {}) : positions_{start} {}

    const Position &start() const { return positions_.front(); }
    /// After the last move.
    const Position &position() const { return positions_.back(); }
    /// Before each move, and after the last.
    const std::vector<Position> &positions() const { return positions_; }
    const std::vector<Move> &moves() const { return moves_; }

    /// The move must be legal.
    void play(Move move);
    /// Plays moves as people type them, with or without their numbers. An error gives the number of the
    /// move at fault, and the moves before it stay played.
    Result<> play(const QString &text);
    /// Keeps the first `plies` moves at most.
    void truncate(std::size_t plies);

    /// How often the last position has stood on the board, this time included.
    int occurrences() const;
    GameStatus status() const;

    bool operator==(const GameLine &) const = default;

private:
    std::vector<Position> positions_;
    std::vector<Move> moves_;
};

} // namespace lab::chess

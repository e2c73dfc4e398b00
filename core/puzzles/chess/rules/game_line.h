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

/// A draw that needs no claim: a position has stood five times, or 75 moves have had no capture or pawn move.
struct CompulsoryDraw {
    /// Repetition or FiftyMoves.
    GameStatus rule = GameStatus::Repetition;
    /// How many plies had been played by then.
    std::size_t ply = 0;

    bool operator==(const CompulsoryDraw &) const = default;
};

/// A start position and the moves played from it, which may go on past any draw, as stored games do.
class GameLine {
public:
    explicit GameLine(const Position &start = {});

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

    /// Of the last position.
    GameStatus status() const;
    /// The first on the way to the last position.
    const std::optional<CompulsoryDraw> &compulsoryDraw() const { return draw_; }

    bool operator==(const GameLine &) const = default;

private:
    /// How often the last position has stood on the board, this time included.
    int occurrences() const;
    void watchForDraw();

    std::vector<Position> positions_;
    std::vector<Move> moves_;
    std::optional<CompulsoryDraw> draw_;
};

} // namespace lab::chess

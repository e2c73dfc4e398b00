#pragma once

#include "core/puzzles/chess/files/game_record.h"

namespace lab::chess {

inline constexpr qsizetype longestEpdLine = 10'000;

struct EpdOperation {
    QString code;
    /// Without their quotes.
    QStringList operands;

    bool operator==(const EpdOperation &) const = default;
};

struct EpdPosition {
    Position position;
    std::vector<EpdOperation> operations;

    /// Of the first operation with this code: "bm", "id".
    QStringList operands(QStringView code) const;
};

/// One line: a FEN, with or without its counters, and then any operations.
Result<EpdPosition> parseEpd(QStringView line);

/// Whether the line's FEN is a board alone.
bool lacksSide(QStringView line);
/// Such a line, with the side to move put in.
QString withSide(QStringView line, Colour side);

/// Whether a line begins with ranks, right or wrong.
bool beginsWithBoard(QStringView line);

/// The name that a line gives its position, whether or not that is sound.
QString epdIdOf(QStringView line);

/// A game with no moves. The id is its event, and the other operations are its comment.
GameRecord recordOf(const EpdPosition &epd);

} // namespace lab::chess

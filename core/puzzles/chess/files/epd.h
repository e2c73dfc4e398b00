#pragma once

#include "core/puzzles/chess/files/game_record.h"
#include "core/puzzles/chess/files/pgn_index.h"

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

/// Whether a line is meant as a position, right or wrong.
bool beginsWithBoard(QStringView line);

/// Whether a line is empty, or a remark after #, %, ; or //.
bool isRemarkLine(QStringView line);

/// Every line from the first position on, remarks apart. The positions are not checked.
Result<std::vector<FileEntry>> indexEpd(QStringView text);

/// A game with no moves. The id is its event, and the other operations are its comment.
GameRecord recordOf(const EpdPosition &epd);

} // namespace lab::chess

#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/files/game_result.h"

#include <vector>

namespace lab::chess {

inline constexpr int mostGamesInFile = 500'000;
inline constexpr std::size_t mostTagsInGame = 250;

/// One game or position of a text: where it lies, and what a list of them shows. Text that the file
/// leaves unknown is empty.
struct FileEntry {
    /// Tags and moves lie from `gameBegin` to `gameEnd`. Around them are notes, such as a heading.
    qsizetype begin = 0;
    qsizetype gameBegin = 0;
    qsizetype gameEnd = 0;
    qsizetype end = 0;
    /// Whether a FEN or a line of EPD among the notes stands in place of tags.
    bool isPosition = false;
    QString white;
    QString black;
    /// Or else a position's id, or the heading above it.
    QString event;
    QString date;
    GameResult result = GameResult::Unfinished;
};

/// Finds the games and positions without playing their moves, so a fault in one does not touch the others.
/// Each entry ends where the next begins: no text is left out.
Result<std::vector<FileEntry>> indexPgn(QStringView text);

} // namespace lab::chess

#pragma once

#include "core/base/result.h"
#include "core/puzzles/chess/files/game_result.h"

#include <vector>

namespace lab::chess {

inline constexpr int mostGamesInFile = 500'000;

/// One game or position of a text: where it lies, and what a list of them shows. Text that the file
/// leaves unknown is empty.
struct FileEntry {
    qsizetype begin = 0;
    qsizetype end = 0;
    QString white;
    QString black;
    /// For an EPD position, its id.
    QString event;
    QString date;
    GameResult result = GameResult::Unfinished;

    QStringView within(QStringView text) const { return text.sliced(begin, end - begin); }
};

/// Finds the games without playing their moves, so a fault in one does not touch the others. Headings
/// and other prose between them are passed over.
Result<std::vector<FileEntry>> indexPgn(QStringView text);

tl::unexpected<Error> tooManyEntries();

} // namespace lab::chess

#pragma once

#include "core/formats/encoding.h"
#include "core/puzzles/chess/files/game_record.h"
#include "core/puzzles/chess/files/pgn_index.h"

namespace lab::chess {

/// Any chess text that a user opens or pastes, as a list of games. A position is a game with no moves.
class ChessFile {
public:
    /// Errors, those of `read` too, name the file.
    static Result<ChessFile> open(const QString &path, const Encoding &encoding = {});
    /// The same for a file that has been read already.
    static Result<ChessFile> fromFile(const QString &path, QString text);
    /// Takes text that `decodeText` has been over.
    static Result<ChessFile> fromText(QString text);
    /// Takes text as it comes from the clipboard or a field.
    static Result<ChessFile> fromPasted(const QString &text);

    /// The game that a lab file or a run code holds.
    static Result<GameRecord> readStored(const QString &text);

    /// Empty for text that came from no file.
    const QString &path() const { return path_; }
    /// Whether it begins with a FEN or a line of EPD, and not with a game.
    bool holdsPositions() const { return entries_.front().isPosition; }
    /// Never empty.
    const std::vector<FileEntry> &entries() const { return entries_; }

    /// Games and positions count from 1.
    Result<GameRecord> read(int number) const;

private:
    ChessFile() = default;

    Result<GameRecord> readEntry(int number) const;

    QString path_;
    QString text_;
    std::vector<FileEntry> entries_;
};

/// One line for a list: "Ana – Budi, Club night, 2026.03.01, 1-0". Empty if the file says nothing.
QString titleOf(const FileEntry &entry);

} // namespace lab::chess

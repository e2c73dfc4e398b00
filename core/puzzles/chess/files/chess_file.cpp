#include "core/puzzles/chess/files/chess_file.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "core/puzzles/chess/files/pgn_reader.h"

#include <QLocale>

namespace lab::chess {
namespace {

tl::unexpected<Error> noChessIn(QStringView text)
{
    const QStringView content = text.trimmed();
    if (content.isEmpty())
        return failure(Text::tr("There is no game or position here: the text is empty."));
    return failure(fill(Text::tr("There is no game or position here: %1 is not PGN, EPD or FEN."),
                        quoted(content.left(content.indexOf(u'\n')).toString())));
}

} // namespace

Result<ChessFile> ChessFile::open(const QString &path, const Encoding &encoding)
{
    return readTextFile(path, encoding).and_then([&](QString text) {
        return fromFile(path, std::move(text));
    });
}

Result<ChessFile> ChessFile::fromFile(const QString &path, QString text)
{
    Result<ChessFile> file = fromText(std::move(text));
    if (!file)
        return failure(inFile(path, file.error()));
    file->path_ = path;
    return file;
}

Result<ChessFile> ChessFile::fromText(QString text)
{
    Result<std::vector<FileEntry>> entries = indexPgn(text);
    if (!entries)
        return failure(entries.error());
    if (entries->empty())
        return noChessIn(text);
    ChessFile file;
    file.text_ = std::move(text);
    file.entries_ = std::move(*entries);
    return file;
}

Result<ChessFile> ChessFile::fromPasted(const QString &text)
{
    return decodeText(text.toUtf8()).and_then(fromText);
}

Result<GameRecord> ChessFile::readStored(const QString &text)
{
    return fromPasted(text).and_then([](const ChessFile &file) {
        return readPgnGame(file.text_, file.entries_.front(), 1, GameOrigin::Stored);
    });
}

Result<GameRecord> ChessFile::read(int number) const
{
    return readEntry(number).map_error(
        [&](const Error &error) { return path_.isEmpty() ? error : inFile(path_, error); });
}

Result<GameRecord> ChessFile::readEntry(int number) const
{
    if (number < 1 || toSize(number) > entries_.size())
        return failure(fill(holdsPositions() ? Text::tr("There is no position %1: the last is position %2.")
                                             : Text::tr("There is no game %1: the last is game %2."),
                            QLocale().toString(number), grouped(entries_.size())));
    return readPgnGame(text_, entries_[toSize(number - 1)], number, GameOrigin::User);
}

QString titleOf(const FileEntry &entry)
{
    const auto shown = [](const QString &player) { return player.isEmpty() ? "?" : player; };
    QStringList parts{entry.event, entry.date};
    if (!entry.white.isEmpty() || !entry.black.isEmpty())
        parts.prepend(shown(entry.white) + " – " + shown(entry.black));
    if (entry.result != GameResult::Unfinished)
        parts.append(pgnText(entry.result));
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace lab::chess

#include "core/puzzles/chess/files/chess_file.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "core/puzzles/chess/files/epd.h"
#include "core/puzzles/chess/files/pgn_reader.h"

namespace lab::chess {
namespace {

/// Whether a board comes before any tag, comment or first move. Other lines may be headings.
bool holdsPositions(QStringView text)
{
    for (const QStringView line : text.tokenize(u'\n')) {
        if (beginsWithBoard(line))
            return true;
        const QStringView start = line.trimmed();
        if (start.startsWith(u'[') || (!isRemarkLine(start) && start.contains(u'{')) ||
            start.startsWith(u"1."))
            break;
    }
    return false;
}

tl::unexpected<Error> noChessIn(QStringView text)
{
    const QStringView content = text.trimmed();
    if (content.isEmpty())
        return failure(Text::tr("There is no game or position here: the text is empty."));
    return failure(fill(Text::tr("There is no game or position here: %1 is not PGN, EPD or FEN."),
                        quoted(content.left(content.indexOf(u'\n')).toString())));
}

} // namespace

Result<ChessFile> ChessFile::open(const QString &path)
{
    return readTextFile(path).and_then([&](QString text) -> Result<ChessFile> {
        Result<ChessFile> file = fromText(std::move(text));
        if (!file)
            return failure(inFile(path, file.error()));
        file->path_ = path;
        return file;
    });
}

Result<ChessFile> ChessFile::fromText(QString text)
{
    const bool positions = holdsPositions(text);
    Result<std::vector<FileEntry>> entries = positions ? indexEpd(text) : indexPgn(text);
    if (!entries)
        return failure(entries.error());
    if (entries->empty())
        return noChessIn(text);

    ChessFile file;
    file.text_ = std::move(text);
    file.entries_ = std::move(*entries);
    if (positions) {
        const Result<EpdPosition> first = parseEpd(file.entries_.front().within(file.text_));
        const bool plain = file.entries_.size() == 1 && (!first || first->operations.empty());
        file.format_ = plain ? Format::Fen : Format::Epd;
    }
    return file;
}

Result<ChessFile> ChessFile::fromPasted(const QString &text)
{
    return decodeText(text.toUtf8()).and_then(fromText);
}

Result<GameRecord> ChessFile::read(int number) const
{
    return readEntry(number).map_error(
        [&](const Error &error) { return path_.isEmpty() ? error : inFile(path_, error); });
}

Result<GameRecord> ChessFile::readEntry(int number) const
{
    if (number < 1 || toSize(number) > entries_.size())
        return failure(fill(format_ == Format::Pgn
                                ? Text::tr("There is no game %1: the last is game %2.")
                                : Text::tr("There is no position %1: the last is position %2."),
                            number, entries_.size()));
    const FileEntry &entry = entries_[toSize(number - 1)];
    if (format_ == Format::Pgn)
        return readPgnGame(text_, entry, number);

    const Result<EpdPosition> epd = parseEpd(entry.within(text_));
    if (epd)
        return recordOf(*epd);
    if (format_ == Format::Fen)
        return failure(epd.error());
    return failureAt(toInt(QStringView(text_).first(entry.begin).count(u'\n')) + 1,
                     fill(Text::tr("Position %1: %2"), number, epd.error().message));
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

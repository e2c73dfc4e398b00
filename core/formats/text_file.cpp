#include "core/formats/text_file.h"

#include "core/base/text.h"
#include "core/formats/whole_writes.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace lab {
namespace {

QString fromWindows1252(const QByteArray &bytes)
{
    // Windows-1252 is Latin-1 but for these 32 codes.
    static const QString high = QStringLiteral("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = high[character.unicode() - 0x80];
    }
    return text;
}

/// UTF-16 without a BOM gives itself away by the zero bytes of its ASCII characters.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 512);
    qsizetype firstZero = 0;
    qsizetype secondZero = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        firstZero += bytes[2 * pair] == 0 ? 1 : 0;
        secondZero += bytes[(2 * pair) + 1] == 0 ? 1 : 0;
    }
    if (std::max(firstZero, secondZero) * 4 <= pairs)
        return std::nullopt;
    return secondZero > firstZero ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QString decodeNarrow(const QByteArray &bytes)
{
    if (QUtf8StringView(bytes).isValidUtf8())
        return QString::fromUtf8(bytes);
    // Line by line, because files that were pasted together mix their encodings.
    QString text;
    for (qsizetype begin = 0; begin < bytes.size();) {
        const qsizetype newline = bytes.indexOf('\n', begin);
        const QByteArray line = bytes.mid(begin, newline < 0 ? -1 : newline + 1 - begin);
        text += QUtf8StringView(line).isValidUtf8() ? QString::fromUtf8(line) : fromWindows1252(line);
        begin += line.size();
    }
    return text;
}

/// Such a thing is written to in place: an atomic save would put a plain file where it was.
bool isDeviceOrPipe(const QString &path)
{
    const QFileInfo target(path);
    return target.exists() && !target.isFile() && !target.isDir();
}

} // namespace

Result<QString> decodeText(const QByteArray &bytes)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return failure(Text::tr(
            "This is a workbook, a document or an archive, not text. Save it as CSV or plain text."));
    const std::optional<QStringConverter::Encoding> wide = wideEncodingOf(bytes);
    QString text = wide ? QString(QStringDecoder(*wide)(bytes))
                        : decodeNarrow(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes);

    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
    while (text.endsWith(u'\0') || text.endsWith(u'\x1A'))
        text.chop(1);
    if (const qsizetype zero = text.indexOf(u'\0'); zero >= 0)
        return failureAt(toInt(QStringView(text).left(zero).count(u'\n')) + 1,
                         Text::tr("There is a zero byte here, so this is not a text file."));
    // Marks that nobody can see, and that would make two names differ.
    text.removeIf(
        [](QChar character) { return QStringView(u"\uFEFF\u200B\u200E\u200F\u00AD").contains(character); });
    return normalised(text.replace(u'\u00A0', u' '));
}

Result<QString> readTextFile(const QString &path)
{
    constexpr qint64 mostBytes = largestFileMegabytes << 20;
    const auto refuse = [&](const QString &cause) { return failure(inFile(path, {cause})); };
    const QString tooLarge =
        fill(Text::tr("The file is too large: the limit is %1 MB."), largestFileMegabytes);
    QFile file(path);
    if (!file.exists())
        return refuse(Text::tr("There is no such file."));
    if (QFileInfo(path).isDir())
        return refuse(Text::tr("This is a folder, not a file."));
    if (!file.open(QIODevice::ReadOnly))
        return refuse(fill(Text::tr("The file cannot be read: %1."), systemReason(file.errorString())));
    if (file.size() > mostBytes)
        return refuse(tooLarge);

    // A pipe has no size, so the limit is also kept while reading.
    QByteArray bytes;
    for (QByteArray chunk = file.read(1 << 20); !chunk.isEmpty(); chunk = file.read(1 << 20)) {
        bytes += chunk;
        if (bytes.size() > mostBytes)
            return refuse(tooLarge);
    }
    return decodeText(bytes).map_error([&](const Error &error) { return inFile(path, error); });
}

Error inFile(const QString &path, const Error &error)
{
    return {path + ": " + error.message, error.option};
}

tl::unexpected<Error> failureAt(int line, const QString &message)
{
    return failure(fill(Text::tr("line %1: %2"), line, message));
}

QString systemReason(const QString &english)
{
    return QCoreApplication::translate("QIODevice", english.toUtf8().constData());
}

tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason)
{
    const Error error{fill(Text::tr("The file cannot be written: %1."), systemReason(reason))};
    return failure(path.isEmpty() ? error : inFile(path, error));
}

tl::unexpected<Error> cannotWrite(const QString &path, const QIODevice &device)
{
    return cannotWrite(path, device.errorString());
}

tl::unexpected<Error> exportStopped()
{
    return failure(Text::tr("The export was stopped."));
}

Result<> checkWritable(const QString &path)
{
    QSaveFile file(path);
    if (isDeviceOrPipe(path) || file.open(QIODevice::WriteOnly))
        return {};
    return cannotWrite(path, file);
}

Result<> writeFile(const QString &path, const std::function<Result<>(QIODevice &)> &write)
{
    if (isDeviceOrPipe(path)) {
        WholeWrites<QFile> device(path);
        if (!device.open(QIODevice::WriteOnly))
            return cannotWrite(path, device);
        return write(device).and_then([&]() -> Result<> {
            if (device.error() == QFile::NoError && device.flush())
                return {};
            return cannotWrite(path, device);
        });
    }
    WholeWrites<QSaveFile> file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (Result<> written = write(file); !written)
            return written;
        // Qt 6.4 commits even if the last of its buffer found no room, and so empties the old file.
        if (file.error() == QFile::NoError && file.flush() && file.commit())
            return {};
    }
    return cannotWrite(path, file);
}

Result<> writeTextFile(const QString &path, const QString &text)
{
    return writeFile(path, [&](QIODevice &device) -> Result<> {
        device.write(text.toUtf8());
        return {};
    });
}

} // namespace lab

#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "core/formats/whole_writes.h"

#include <QFileInfo>
#include <QSaveFile>

namespace lab {
namespace {

/// Such a thing is written to in place: an atomic save would put a plain file where it was.
bool isDeviceOrPipe(const QString &path)
{
    const QFileInfo target(path);
    return target.exists() && !target.isFile() && !target.isDir();
}

/// The file's own failure comes first: the writer may not know its cause, or the path.
template <class File>
Result<> writeThrough(WholeWrites<File> &file, const QString &path,
                      const std::function<Result<>(QIODevice &)> &write)
{
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file);
    const Result<> written = write(file);
    return file.failure().isEmpty() ? written : cannotWrite(path, file.failure());
}

} // namespace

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
        return writeThrough(device, path, write);
    }
    WholeWrites<QSaveFile> file(path);
    return writeThrough(file, path, write).and_then([&] {
        return file.commit() ? Result<>() : cannotWrite(path, file);
    });
}

Result<> writeTextFile(const QString &path, const QString &text)
{
    return writeFile(path, [&](QIODevice &device) -> Result<> {
        device.write(text.toUtf8());
        return {};
    });
}

} // namespace lab

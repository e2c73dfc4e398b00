#include "core/base/text.h"
#include "core/classroom/storyboard.h"
#include "core/formats/text_file.h"
#include "core/formats/whole_writes.h"
#include "ui/export/frame_sink.h"

#include <QDir>
#include <QTemporaryDir>

#include <ranges>

namespace lab {
namespace {

/// Frames wait in a hidden folder beside their target, from which renaming them costs nothing.
class PngSink final : public FrameSink {
public:
    PngSink(QString path, QStringList replaced)
        : path_(std::move(path)),
          replaced_(std::move(replaced)),
          staging_(QFileInfo(path_).dir().absoluteFilePath(".puzzlelab-XXXXXX"))
    {
    }

    Result<> open() const
    {
        return staging_.isValid() ? Result<>() : cannotWrite(path_, staging_.errorString());
    }

    Chore add(const Picture &frame, bool /*isLast*/) override
    {
        return [this, image = imageOf(frame), index = count_++](const StopFlag & /*stop*/) -> Result<> {
            QBuffer png;
            WholeWrites<QFile> file(staged(index));
            if (image.save(&png, "PNG") && file.open(QIODevice::WriteOnly) &&
                file.write(png.data()) == png.size())
                return {};
            return cannotWrite(pngFramePath(path_, index), file);
        };
    }

    Chore finish() override
    {
        return [this](const StopFlag &stop) {
            Result<> placed;
            for (qsizetype index = 0; index < replaced_.size() && placed; ++index)
                placed = setAside(replaced_[index]);
            for (std::size_t index = 0; index < count_ && placed; ++index)
                placed = stop.raised() ? exportStopped() : place(index);
            if (!placed)
                undoRenames();
            return placed;
        };
    }

private:
    QString staged(std::size_t index) const { return staging_.filePath(QString::number(index)); }

    /// An older frame is deleted only when all the new ones are in place.
    Result<> setAside(const QString &path)
    {
        const QFileInfo old(path);
        if ((!old.exists() && !old.isSymLink()) ||
            (old.isFile() && old.isWritable() && rename(path, staging_.filePath(old.fileName()))))
            return {};
        return nameIsTaken(path);
    }

    Result<> place(std::size_t index)
    {
        const QString target = pngFramePath(path_, index);
        if (rename(staged(index), target))
            return {};
        return QFileInfo::exists(target) ? nameIsTaken(target)
                                         : cannotWrite(target, Text::tr("it cannot be moved into place"));
    }

    static tl::unexpected<Error> nameIsTaken(const QString &path)
    {
        return cannotWrite(path, Text::tr("something that cannot be replaced has its name"));
    }

    bool rename(const QString &from, const QString &to)
    {
        if (!QDir().rename(from, to))
            return false;
        renames_.emplace_back(from, to);
        return true;
    }

    void undoRenames()
    {
        for (const auto &[from, to] : std::views::reverse(renames_)) {
            // The folder may hold the only copy of an old frame.
            if (!QDir().rename(to, from))
                staging_.setAutoRemove(false);
        }
    }

    QString path_;
    QStringList replaced_;
    QTemporaryDir staging_;
    std::size_t count_ = 0;
    std::vector<std::pair<QString, QString>> renames_;
};

} // namespace

QString pngFramePath(const QString &path, std::size_t frame)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return path.left(dot) + u'-' + QString::number(frame + 1).rightJustified(4, u'0') + path.mid(dot);
}

QStringList existingPngFrames(const QString &path)
{
    QStringList paths;
    for (std::size_t frame = 0; frame < mostFrames; ++frame) {
        if (const QFileInfo file(pngFramePath(path, frame)); file.exists() || file.isSymLink())
            paths.append(file.filePath());
    }
    return paths;
}

QString framesText(const QStringList &paths)
{
    const QString first = QFileInfo(paths.first()).fileName();
    return paths.size() == 1 ? first : first + " … " + QFileInfo(paths.last()).fileName();
}

Result<FrameSinkPtr> openPngFrames(const QString &path, const QStringList &replaced)
{
    auto sink = std::make_unique<PngSink>(path, replaced);
    return sink->open().map([&] { return FrameSinkPtr(std::move(sink)); });
}

} // namespace lab

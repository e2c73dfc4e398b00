#include "core/base/text.h"
#include "core/formats/text_file.h"
#include "ui/export/frame_sink.h"

#include <QDir>
#include <QTemporaryDir>

#include <ranges>

namespace lab {
namespace {

/// Frames wait in a hidden folder beside their target, from which renaming them costs nothing.
class PngSink final : public FrameSink {
public:
    explicit PngSink(QString path)
        : path_(std::move(path)), staging_(QFileInfo(path_).dir().absoluteFilePath(".puzzlelab-XXXXXX"))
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
            QFile file(staged(index));
            if (image.save(&png, "PNG") && file.open(QIODevice::WriteOnly) &&
                file.write(png.data()) == png.size() && file.flush())
                return {};
            return cannotWrite(pngFramePath(path_, index), file);
        };
    }

    Chore finish() override
    {
        return [this](const StopFlag &stop) {
            Result<> placed;
            for (std::size_t index = 0; index < count_ && placed; ++index)
                placed = stop.raised() ? exportStopped() : place(index);
            if (!placed)
                undoRenames();
            return placed;
        };
    }

private:
    QString staged(std::size_t index) const { return staging_.filePath(QString::number(index)); }

    /// A frame that is there already is set aside, and deleted only when all the new ones are in place.
    Result<> place(std::size_t index)
    {
        const QString target = pngFramePath(path_, index);
        const QFileInfo old(target);
        if (old.exists() && (!old.isFile() || !old.isWritable()))
            return cannotWrite(target, Text::tr("something that cannot be replaced has its name"));
        if ((!old.exists() || rename(target, staged(index) + ".old")) && rename(staged(index), target))
            return {};
        return cannotWrite(target, Text::tr("it cannot be moved into place"));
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

Result<FrameSinkPtr> openPngFrames(const QString &path)
{
    auto sink = std::make_unique<PngSink>(path);
    return sink->open().map([&] { return FrameSinkPtr(std::move(sink)); });
}

} // namespace lab

#include "ui/export/frame_sink.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"

#include <QTemporaryFile>

namespace lab {

QImage FrameSink::imageOf(const Picture &frame)
{
    QImage image(frame.size, QImage::Format_RGB32);
    QPainter painter(&image);
    frame.paint(painter);
    painter.end();
    return image;
}

Result<> FrameSink::publish(QTemporaryFile &draft, const QString &path, const StopFlag &stop)
{
    if (!draft.flush() || !draft.seek(0))
        return cannotWrite(path, draft);
    return writeFile(path, [&](QIODevice &device) -> Result<> {
        while (!draft.atEnd()) {
            if (stop.raised())
                return exportStopped();
            const QByteArray block = draft.read(1 << 20);
            if (block.isEmpty())
                return cannotWrite(path, draft);
            if (device.write(block) != block.size())
                return cannotWrite(path, device);
        }
        return {};
    });
}

tl::unexpected<Error> exportStopped()
{
    return failure(Text::tr("The export was stopped."));
}

} // namespace lab

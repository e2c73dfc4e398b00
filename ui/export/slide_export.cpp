#include "ui/export/slide_export.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"

#include <QFileInfo>

namespace lab {
namespace {

Result<FrameSinkPtr> openFrameSink(const Slides &slides, std::chrono::milliseconds pace, const QString &path,
                                   const QStringList &replaced)
{
    if (SlideExport::isPngSeries(path))
        return openPngFrames(path, replaced);
    return checkWritable(path).map([&] {
        return path.endsWith(".gif", Qt::CaseInsensitive) ? openGif(path, pace)
                                                          : openPdfPages(path, slides.size, slides.title());
    });
}

} // namespace

Result<std::unique_ptr<SlideExport>> SlideExport::open(const Slides &slides, std::chrono::milliseconds pace,
                                                       const QString &path, const QStringList &replaced)
{
    return checkPath(path)
        .and_then([&] { return openFrameSink(slides, pace, path, replaced); })
        .map([&](FrameSinkPtr sink) { return std::make_unique<SlideExport>(slides, std::move(sink)); });
}

Result<> SlideExport::checkPath(const QString &path)
{
    if (QStringList{"gif", "pdf", "png"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return {};
    return failure(
        fill(Text::tr("%1 does not end in .gif, .pdf or .png, which hold several steps."), quoted(path)),
        "output");
}

bool SlideExport::isPngSeries(const QString &path)
{
    return path.endsWith(".png", Qt::CaseInsensitive);
}

SlideExport::SlideExport(const Slides &slides, FrameSinkPtr sink) : painter_(slides), sink_(std::move(sink))
{
}

Chore SlideExport::advance()
{
    const std::size_t turn = turn_++;
    if (turn < samples())
        return sink_->sample(painter_.frame(turn * (frames() - 1) / std::max<std::size_t>(samples() - 1, 1)));
    if (const std::size_t frame = turn - samples(); frame < frames())
        return sink_->add(painter_.frame(frame), frame + 1 == frames());
    return sink_->finish();
}

} // namespace lab

#pragma once

#include "ui/export/frame_sink.h"
#include "ui/export/slide_painter.h"

namespace lab {

/// Writes slides as an animated GIF, a PDF or numbered PNG files, a frame at a time, so that its caller
/// can show progress, handle events and give up. Until it is done, the files on disk are as they were.
class SlideExport {
public:
    /// The extension picks the format. Of older PNG frames, only those in `replaced` may go.
    static Result<std::unique_ptr<SlideExport>> open(const Slides &slides, std::chrono::milliseconds pace,
                                                     const QString &path, const QStringList &replaced = {});
    static Result<> checkPath(const QString &path);
    static bool isPngSeries(const QString &path);

    SlideExport(const Slides &slides, FrameSinkPtr sink);

    bool isDone() const { return turn_ == turns(); }
    /// From 0 to 1.
    double progress() const { return static_cast<double>(turn_) / static_cast<double>(turns()); }
    /// Paints the next frame, on the window's thread. The chore must have succeeded before the next call.
    Chore advance();

    /// Empty unless frames were left out.
    QString note() const { return painter_.slides().storyboard.thinningNote(); }

private:
    std::size_t frames() const { return painter_.slides().storyboard.shots.size(); }
    std::size_t samples() const { return std::min(frames(), sink_->samplesWanted()); }
    std::size_t turns() const { return samples() + frames() + 1; }

    SlidePainter painter_;
    FrameSinkPtr sink_;
    std::size_t turn_ = 0;
};

} // namespace lab

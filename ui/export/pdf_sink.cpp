#include "ui/export/frame_sink.h"
#include "ui/paint/pdf_page.h"

namespace lab {
namespace {

/// Pages are drawings with real text, so there is nothing to compress later: only the writing is a chore.
class PdfSink final : public FrameSink {
public:
    PdfSink(const QString &path, QSize size, const QString &title) : draft_(path), pdf_(&draft_.device())
    {
        fitPageToPicture(pdf_, size);
        pdf_.setTitle(title);
        painter_.begin(&pdf_);
    }

    Chore add(const Picture &frame, bool isLast) override
    {
        painter_.save();
        frame.paint(painter_);
        painter_.restore();
        if (isLast)
            painter_.end();
        else
            pdf_.newPage();
        return [this](const StopFlag & /*stop*/) { return draft_.spill(); };
    }

    Chore finish() override
    {
        return [this](const StopFlag &stop) { return draft_.publish(stop); };
    }

private:
    DraftFile draft_;
    QPdfWriter pdf_;
    QPainter painter_;
};

} // namespace

FrameSinkPtr openPdfPages(const QString &path, QSize size, const QString &title)
{
    return std::make_unique<PdfSink>(path, size, title);
}

} // namespace lab

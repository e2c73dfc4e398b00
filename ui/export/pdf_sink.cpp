#include "core/formats/text_file.h"
#include "ui/export/frame_sink.h"
#include "ui/export/pdf_page.h"

#include <QTemporaryFile>

namespace lab {
namespace {

/// Pages are drawings with real text, so there is nothing to compress later: only the copying is a chore.
class PdfSink final : public FrameSink {
public:
    explicit PdfSink(QString path) : path_(std::move(path)), pdf_(&draft_) {}

    Result<> open(QSize size, const QString &title)
    {
        fitPageToPicture(pdf_, size);
        pdf_.setTitle(title);
        return draft_.open() && painter_.begin(&pdf_) ? Result<>() : cannotWrite(path_, draft_);
    }

    Chore add(const Picture &frame, bool isLast) override
    {
        painter_.save();
        frame.paint(painter_);
        painter_.restore();
        const bool written = (isLast ? painter_.end() : pdf_.newPage()) && draft_.error() == QFile::NoError;
        return [outcome = written ? Result<>() : cannotWrite(path_, draft_)](const StopFlag & /*stop*/) {
            return outcome;
        };
    }

    Chore finish() override
    {
        return [this](const StopFlag &stop) { return publish(draft_, path_, stop); };
    }

private:
    QString path_;
    QTemporaryFile draft_;
    QPdfWriter pdf_;
    QPainter painter_;
};

} // namespace

Result<FrameSinkPtr> openPdfPages(const QString &path, QSize size, const QString &title)
{
    auto sink = std::make_unique<PdfSink>(path);
    return sink->open(size, title).map([&] { return FrameSinkPtr(std::move(sink)); });
}

} // namespace lab

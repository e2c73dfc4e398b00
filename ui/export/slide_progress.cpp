#include "ui/export/slide_progress.h"

#include "core/base/text.h"
#include "ui/paint/theme.h"
#include "ui/widgets/widgets.h"

namespace lab {

SlideProgress::SlideProgress(std::unique_ptr<SlideExport> work, const QString &fileName, QWidget *parent)
    : QProgressDialog({}, tr("Cancel"), 0, 1000, parent), work_(std::move(work))
{
    setObjectName("slideProgress");
    setWindowTitle(tr("Export"));
    setLabel(makePlainLabel(fill(tr("Exporting %1…"), fileName)));
    setMinimumDuration(300);
    connect(this, &QProgressDialog::canceled, this, &SlideProgress::end);
    connect(this, &QDialog::rejected, this, &SlideProgress::end);
    takeTurn();
}

void SlideProgress::takeTurn()
{
    setValue(qRound(work_->progress() * 999));
    Chore chore;
    onPaper([&] { chore = work_->advance(); });
    worker_.compute(chore, [this](const Result<> &outcome) {
        if (outcome && !work_->isDone()) {
            takeTurn();
            return;
        }
        end();
        if (outcome)
            emit succeeded(work_->note());
        else
            emit failed(outcome.error().message);
    });
}

void SlideProgress::end()
{
    worker_.abandon();
    reset();
    deleteLater();
}

} // namespace lab

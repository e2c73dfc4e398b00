#include "ui/shell/recovery.h"

#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/widgets.h"

#include <QMessageBox>
#include <QPushButton>

namespace lab {

Recovery::Recovery(QString folder) : folder_(std::move(folder)), file_(RecoveryFile::create(folder_))
{
    delay_.setSingleShot(true);
    delay_.setInterval(500);
    connect(&delay_, &QTimer::timeout, this, &Recovery::keep);
}

Recovery::~Recovery()
{
    writer_.reset();
    file_->remove();
}

void Recovery::watch(MainWindow &window)
{
    window_ = &window;
    connect(&window.files(), &LabFiles::changed, this, &Recovery::schedule);
    connect(&window.lessons(), &LessonDesk::changed, this, &Recovery::schedule);
}

void Recovery::schedule()
{
    // Not restarted, or someone who never pauses would never be covered.
    if (!delay_.isActive())
        delay_.start();
}

void Recovery::keep()
{
    // Of two writings at once, the older might end last.
    if (writing_ || window_.isNull()) {
        schedule();
        return;
    }
    UnsavedWork work;
    if (const LabFiles &files = window_->files(); files.isModified()) {
        work.lab = files.lab();
        work.labFile = files.file();
    }
    if (const std::optional<OpenLesson> open = window_->lessons().openLesson(); open && !open->saved) {
        work.lesson = open->lesson;
        work.lessonFile = open->file;
    }
    writing_ = true;
    writer_->compute([file = file_, work](const StopFlag &) { return file->write(work); },
                     [this](const Result<> &written) {
                         writing_ = false;
                         if (!written && !std::exchange(hasWarned_, true))
                             window_->currentTab().bench().commentary().say(
                                 tr("No spare copy of your unsaved work can be kept.") + u' ' +
                                 written.error().message);
                     });
}

void Recovery::offerWhatWasLeft(const std::function<void()> &then)
{
    offer(RecoveryFile::leftIn(folder_), then);
}

void Recovery::offer(std::vector<std::shared_ptr<RecoveryFile>> left, const std::function<void()> &then)
{
    if (left.empty()) {
        then();
        return;
    }
    const std::shared_ptr<RecoveryFile> newest = left.front();
    left.erase(left.begin());
    auto *box =
        new QMessageBox(QMessageBox::Question, tr("Unsaved work"),
                        fill(tr("Puzzle Lab was ended before your work of %1 was saved. Bring it back?"),
                             QLocale().toString(newest->time(), "d MMMM yyyy, HH:mm")),
                        QMessageBox::Discard, window_);
    const QAbstractButton *discard = box->button(QMessageBox::Discard);
    QPushButton *bringBack = box->addButton(tr("&Bring it back"), QMessageBox::AcceptRole);
    bringBack->setObjectName("bringBack");
    box->setDefaultButton(bringBack);
    box->setEscapeButton(box->addButton(tr("Ask &next time"), QMessageBox::RejectRole));
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QMessageBox::buttonClicked, this, [=, this](const QAbstractButton *button) {
        if (button == bringBack) {
            restore(newest, then);
            return;
        }
        if (button == discard)
            newest->remove();
        offer(left, then);
    });
    box->open();
}

void Recovery::restore(const std::shared_ptr<RecoveryFile> &left, const std::function<void()> &then)
{
    // It goes with the window, so that no reading outlives a change of language.
    auto *reader = new Worker(window_);
    reader->compute([left](const StopFlag &stop) { return left->read(stop); },
                    [this, left, then](const Result<UnsavedWork> &work) {
                        if (!work) {
                            showProblem(window_, work.error().message);
                        } else if (window_->files().mayDiscard()) {
                            if (work->lesson)
                                window_->lessons().resume({*work->lesson, work->lessonFile});
                            if (work->lab)
                                window_->files().adoptUnsaved(*work->lab, work->labFile);
                            // Its file becomes ours, so the work is at no moment without a copy.
                            writer_ = std::make_unique<Worker>();
                            writing_ = false;
                            std::exchange(file_, left)->remove();
                        }
                        then();
                    });
}

} // namespace lab

#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/classroom/presenting/page_dialog.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QInputDialog>
#include <QMessageBox>

// The part of the desk that changes a lesson.
namespace lab {

void LessonDesk::captureStep(const std::function<void(const LessonPage &)> &use)
{
    Workbench &bench = workspace_.currentTab().bench();
    bench.player().pause();
    reader_.abandon();
    capturer_.compute(
        [document = bench.document(), step = bench.search().intendedStep()](const StopFlag &) {
            return LessonPage{.recipe = recipeOf(document), .document = document, .step = step};
        },
        use);
}

void LessonDesk::addStep()
{
    captureStep([this](const LessonPage &captured) {
        PageDialog dialog(captured, &workspace_);
        if (dialog.exec() != QDialog::Accepted)
            return;
        if (!guide_)
            begin({}, {});
        const int index = std::min(guide_->index() + 1, guide_->pageCount());
        revise([&](Lesson &lesson) { lesson.pages.insert(lesson.pages.begin() + index, dialog.page()); },
               index);
    });
}

void LessonDesk::useStep()
{
    captureStep([this, index = guide_->index()](const LessonPage &captured) {
        LessonPage page = guide_->lesson().pages.at(toSize(index));
        // A step of another run means nothing in this one.
        if (page.document.setup != captured.document.setup ||
            page.document.algorithm != captured.document.algorithm)
            page.answerStep.reset();
        page.recipe = captured.recipe;
        page.document = captured.document;
        page.step = captured.step;
        if (page.until && *page.until <= page.step)
            page.until.reset();
        if (const Result<> fits = checkPage(page); !fits)
            showProblem(&workspace_, fits.error().message);
        else
            revise([&](Lesson &lesson) { lesson.pages[toSize(index)] = page; }, index);
    });
}

void LessonDesk::useStepForAnswer()
{
    Workbench &bench = workspace_.currentTab().bench();
    const Document &own = guide_->page()->document;
    if (&own.setup->puzzle() != &bench.puzzle() || own.algorithm != bench.document().algorithm ||
        storedOptions(*own.setup) != storedOptions(bench.setup())) {
        showProblem(&workspace_,
                    tr("An answer shows a step of its page's own run, and this is another run."));
        return;
    }
    const int index = guide_->index();
    revise([index, step = bench.search().intendedStep()](
               Lesson &lesson) { lesson.pages[toSize(index)].answerStep = step; },
           index);
}

void LessonDesk::editPage()
{
    // A lesson that arrived while the dialog is open would take the edit.
    reader_.abandon();
    const int index = guide_->index();
    if (PageDialog dialog(*guide_->page(), &workspace_); dialog.exec() == QDialog::Accepted)
        revise([&](Lesson &lesson) { lesson.pages[toSize(index)] = dialog.page(); }, index);
}

void LessonDesk::movePage(int by)
{
    const int from = guide_->index();
    revise([&](Lesson &lesson) { std::swap(lesson.pages[toSize(from)], lesson.pages[toSize(from + by)]); },
           from + by);
}

void LessonDesk::removePage()
{
    reader_.abandon();
    const int index = guide_->index();
    if (QMessageBox::question(
            &workspace_, tr("Remove the page"), fill(tr("Remove page %1 with its note?"), index + 1),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes)
        revise([&](Lesson &lesson) { lesson.pages.erase(lesson.pages.begin() + index); }, index);
}

void LessonDesk::rename()
{
    bool accepted = false;
    const QString title = QInputDialog::getText(&workspace_, tr("Rename the lesson"), tr("Title"),
                                                QLineEdit::Normal, guide_->lesson().title, &accepted)
                              .simplified();
    if (!accepted)
        return;
    if (const Result<> fits = checkTitle(title); !fits)
        showProblem(&workspace_, fits.error().message);
    else
        revise([&](Lesson &lesson) { lesson.title = title; }, guide_->index());
}

void LessonDesk::revise(const std::function<void(Lesson &)> &change, int index)
{
    // A step that is still being captured was meant for the pages as they were.
    capturer_.abandon();
    Lesson lesson = guide_->lesson();
    change(lesson);
    guide_->revise(std::move(lesson), index);
    setSaved(false);
}

} // namespace lab

#include "ui/classroom/presenting/lesson_guide.h"

#include "ui/classroom/predict/predicting.h"
#include "ui/workspace/workspace.h"

namespace lab {

LessonGuide::LessonGuide(Workspace &workspace, Lesson lesson)
    : workspace_(workspace), lesson_(std::move(lesson))
{
}

const LessonPage *LessonGuide::page() const
{
    return lesson_.pages.empty() ? nullptr : &lesson_.pages[toSize(index_)];
}

PuzzleTab &LessonGuide::tab() const
{
    PuzzleTab *own = page() == nullptr ? nullptr : workspace_.tabs().find(page()->document.setup->puzzle());
    return own != nullptr ? *own : workspace_.currentTab();
}

void LessonGuide::revise(Lesson lesson, int index)
{
    stopPredicting(tab());
    lesson_ = std::move(lesson);
    index_ = std::clamp(index, 0, std::max(0, pageCount() - 1));
    turnTo(index_);
}

void LessonGuide::turnTo(int index)
{
    if (index < 0 || index >= std::max(1, pageCount()))
        return;
    stopPredicting(tab());
    index_ = index;
    hasPredicted_ = false;
    showsAnswer_ = false;
    if (page() != nullptr) {
        workspace_.files().runs().show({page()->document, page()->step}, tr("open a lesson's page"));
        run_ = tab().bench().player().run();
        showAside();
    }
    emit turned();
}

void LessonGuide::showAside() const
{
    const Aside aside = page()->aside;
    tab().setAside(aside);
    // Where the whole tab is on show, it has the frontier anyway.
    for (const auto &[kind, view] : {std::pair(Aside::Table, SideView::Table),
                                     {Aside::Tree, SideView::Tree},
                                     {Aside::Code, SideView::Code}}) {
        if (aside == kind)
            tab().showView(view);
    }
}

void LessonGuide::predict()
{
    hasPredicted_ = true;
    workspace_.files().runs().show(
        {page()->document, page()->step}, tr("open a lesson's page"),
        [&asked = tab(), questions = page()->predictions] { startPredicting(asked, questions); });
    run_ = tab().bench().player().run();
}

void LessonGuide::showAnswer(bool shown)
{
    showsAnswer_ = shown;
    // Without a step of its own, an answer is about where the page's steps end.
    const LessonPage *open = page();
    std::optional<StepIndex> step;
    if (open != nullptr)
        step = open->answerStep ? open->answerStep : open->until;
    if (step && (shown || open->answerStep)) {
        workspace_.files().runs().show({open->document, shown ? *step : open->until.value_or(open->step)},
                                       tr("open a lesson's page"));
        run_ = tab().bench().player().run();
    }
    emit answerToggled();
}

bool LessonGuide::isOnPage() const
{
    return run_.lock() == workspace_.currentTab().bench().player().run();
}

void LessonGuide::forward()
{
    Workbench &bench = workspace_.currentTab().bench();
    const LessonPage *shown = page();
    Player &player = bench.player();
    if (shown == nullptr || bench.mode().veil()) {
        const std::pair before{player.cursor(), bench.commentary().sentence()};
        bench.step(1);
        // A clicker cannot answer, so at an open question it gives up the predicting and shows the step.
        if (bench.mode().veil() && before == std::pair(player.cursor(), bench.commentary().sentence())) {
            stopPredicting(workspace_.currentTab());
            bench.step(1);
        }
        return;
    }
    const StepIndex until = isOnPage() ? shown->until.value_or(0) : 0;
    if (shown->predictions > 0 && !hasPredicted_) {
        predict();
    } else if (player.cursor() < until &&
               (player.cursor() < player.lastStep() || bench.runner().isRunning())) {
        player.stepForward();
        player.seek(std::min(player.cursor(), until));
    } else if (!shown->answer.isEmpty() && !showsAnswer_) {
        showAnswer(true);
    } else {
        turnTo(index_ + 1);
    }
}

void LessonGuide::back()
{
    Workbench &bench = workspace_.currentTab().bench();
    Player &player = bench.player();
    const LessonPage *shown = page();
    if (shown == nullptr) {
        bench.step(-1);
    } else if (bench.mode().veil()) {
        stopPredicting(workspace_.currentTab());
        turnTo(index_);
    } else if (showsAnswer_) {
        showAnswer(false);
    } else if (isOnPage() && shown->until && player.cursor() > shown->step) {
        player.stepBack();
        player.seek(std::max(player.cursor(), shown->step));
    } else {
        turnTo(std::max(0, index_ - 1));
    }
}

} // namespace lab

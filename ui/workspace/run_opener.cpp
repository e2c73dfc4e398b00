#include "ui/workspace/run_opener.h"

#include "core/classroom/lesson/lesson.h"
#include "core/classroom/run_code.h"
#include "core/model/registry.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/copy_banner.h"

#include <QMessageBox>
#include <QPushButton>

namespace lab {

RunOpener::RunOpener(PuzzleTabs &tabs, std::function<bool()> hasFile)
    : tabs_(tabs), hasFile_(std::move(hasFile))
{
    tabs.forEachTab(this, [this](PuzzleTab &tab) { addBanner(tab); });
    connect(this, &RunOpener::changed, this, &RunOpener::showBanners);
}

void RunOpener::addBanner(PuzzleTab &tab)
{
    const Puzzle &puzzle = tab.bench().puzzle();
    auto *banner = new CopyBanner;
    banners_[&puzzle] = banner;
    tab.addBanner(banner);
    connect(banner, &CopyBanner::keepAsked, this, [this, &tab] { keepCopy(tab.bench()); });
    connect(banner, &CopyBanner::backAsked, this, [this, &puzzle] {
        if (settle(puzzle))
            giveBack(puzzle);
    });
    showBanners();
}

void RunOpener::show(const Lab::Page &run, const QString &description, const std::function<void()> &onShown)
{
    disconnect(awaiting_);
    PuzzleTab &tab = tabs_.open(run.document.setup->puzzle());
    tab.applyTyping();
    emit aboutToShow(&tab);
    Workbench &bench = tab.bench();
    put(bench, run.document, description);
    bench.mode().setActivity(Activity::Watch);
    bench.editor().chooseAlgorithm(run.document.algorithm);
    if (const std::optional<Outcome> &ended = bench.runner().run()->outcome();
        ended && ended->stopReason == StopReason::Request)
        bench.search().restart();
    awaitStep(bench, run.step, onShown);
}

void RunOpener::openCode(const QString &text)
{
    const auto read = [text](const StopFlag &stop) {
        return parseRunCode(text).and_then([&](const Lab::Page &run) {
            return freezeForDrawing(run.document.setup->clone(), stop).map([&](const SetupPtr &drawable) {
                return Lab::Page{{drawable, run.document.algorithm}, run.step};
            });
        });
    };
    reader_.compute(read, [this](const Result<Lab::Page> &run) {
        if (run)
            show(*run, tr("open a run code"));
        else
            showProblem(tabs_.window(), run.error().message);
    });
}

void RunOpener::put(Workbench &bench, const Document &document, const QString &description)
{
    const bool hasHistory = bench.editor().undoStack().count() > 0;
    const bool isUntouched = bench.editor().isUntouchedExample();
    if (!showsCopy(bench.puzzle()) && (hasFile_() || hasHistory || !isUntouched)) {
        // A page that has just been made of the user's work leaves them at it.
        if (document.setup == bench.document().setup && document.algorithm == bench.document().algorithm)
            return;
        setAside_[&bench.puzzle()] = bench.memento();
        bench.editor().restore({document, true});
        emit changed();
    } else if (!isUntouched || storedOptions(bench.setup()) != storedOptions(*document.setup)) {
        // What was done to the copy before stays within reach of Undo.
        hasHistory ? bench.editor().openUntouched(document, description)
                   : bench.editor().restore({document, true});
    }
}

Workbench::Memento RunOpener::ownWork(const Puzzle &puzzle) const
{
    return showsCopy(puzzle) ? setAside_.at(&puzzle) : tabs_.workOn(puzzle);
}

void RunOpener::markSaved(const Puzzle &puzzle)
{
    if (showsCopy(puzzle))
        setAside_.at(&puzzle).editor.markSaved();
    else
        tabs_.markSaved(puzzle);
}

bool RunOpener::settleChangedCopies()
{
    return std::ranges::all_of(puzzles(), [this](const Puzzle *any) { return settle(*any); });
}

bool RunOpener::settle(const Puzzle &puzzle)
{
    if (!showsCopy(puzzle) || tabs_.workOn(puzzle).editor.state.untouchedExample)
        return true;
    Workbench &bench = tabs_.open(puzzle).bench();
    QMessageBox box(QMessageBox::Question, tr("A changed copy"),
                    tr("You have changed this copy. Keep it in place of your own work on this tab?"),
                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, tabs_.window());
    box.button(QMessageBox::Yes)->setText(tr("&Keep the copy"));
    box.button(QMessageBox::Discard)->setText(tr("&Discard the copy"));
    box.setDefaultButton(QMessageBox::Cancel);
    const int answer = box.exec();
    if (answer == QMessageBox::Yes)
        keepCopy(bench);
    else if (answer == QMessageBox::Discard)
        giveBack(puzzle);
    return !showsCopy(puzzle);
}

void RunOpener::putCopiesAway()
{
    for (const Puzzle *puzzle : puzzles())
        giveBack(*puzzle);
}

void RunOpener::giveBack(const Puzzle &puzzle)
{
    if (!showsCopy(puzzle))
        return;
    tabs_.setWork(puzzle, setAside_.at(&puzzle));
    setAside_.erase(&puzzle);
    emit changed();
}

void RunOpener::keepCopy(Workbench &bench)
{
    const Lab::Page copy{bench.document(), bench.search().intendedStep()};
    giveBack(bench.puzzle());
    bench.editor().edit(copy.document.setup, tr("keep a copy"), Reach::WholeBoard);
    bench.editor().chooseAlgorithm(copy.document.algorithm);
    awaitStep(bench, copy.step, {});
}

void RunOpener::resume(const WorkByPuzzle &setAside)
{
    setAside_ = setAside;
    emit changed();
}

void RunOpener::setBannersHidden(bool hidden)
{
    bannersHidden_ = hidden;
    showBanners();
}

void RunOpener::showBanners()
{
    for (const auto &[puzzle, banner] : banners_)
        banner->setHidden(bannersHidden_ || !setAside_.contains(puzzle));
}

void RunOpener::awaitStep(Workbench &bench, StepIndex step, const std::function<void()> &onShown)
{
    disconnect(awaiting_);
    Player &player = bench.player();
    player.pause();
    const auto arrive = [this, &bench, &player, step, onShown, start = player.cursor(),
                         run = std::weak_ptr<const Run>(player.run())] {
        const bool wanted = run.lock() == player.run() && player.cursor() == start;
        if (wanted && step > player.lastStep() && bench.runner().isRunning())
            return;
        disconnect(awaiting_);
        if (!wanted)
            return;
        player.seek(step);
        bench.replay().end();
        if (step > player.lastStep() && step != endOfRun)
            bench.commentary().say(
                fill(tr("There is no step %1 in this run, so this is its last."), grouped(toSize(step))) +
                u' ' + bench.commentary().sentence());
        if (onShown)
            onShown();
    };
    awaiting_ = connect(&bench.search(), &LiveSearch::changed, this, arrive);
    arrive();
}

} // namespace lab

#include "ui/shell/run_opener.h"

#include "core/classroom/lesson/lesson.h"
#include "core/classroom/run_code.h"
#include "core/model/registry.h"
#include "ui/classroom/predict/predicting.h"
#include "ui/shell/copy_banner.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/widgets/widgets.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>

namespace lab {

RunOpener::RunOpener(QTabWidget &tabs, std::function<bool()> hasFile)
    : tabs_(tabs), hasFile_(std::move(hasFile))
{
    for (const Puzzle *puzzle : puzzles()) {
        PuzzleTab &tab = tabOf(*puzzle);
        auto *banner = new CopyBanner;
        banners_[puzzle] = banner;
        tab.addBanner(banner);
        connect(banner, &CopyBanner::keepAsked, this, [this, &tab] { keepCopy(tab.bench()); });
        connect(banner, &CopyBanner::backAsked, this, [this, &tab] {
            if (settle(tab.bench()))
                giveBack(tab.bench());
        });
    }
    connect(this, &RunOpener::changed, this, &RunOpener::showBanners);
    showBanners();
}

PuzzleTab &RunOpener::tabOf(const Puzzle &puzzle) const
{
    return *static_cast<PuzzleTab *>(tabs_.widget(toInt(indexOf(puzzle))));
}

void RunOpener::show(const Lab::Page &run, const QString &description, const std::function<void()> &onShown)
{
    disconnect(awaiting_);
    PuzzleTab &tab = tabOf(run.document.setup->puzzle());
    tabs_.setCurrentWidget(&tab);
    tab.applyTyping();
    stopPredicting(tab);
    Workbench &bench = tab.bench();
    put(bench, run.document, description);
    bench.chooseAlgorithm(run.document.algorithm);
    if (const std::optional<Outcome> &ended = bench.runner().run()->outcome();
        ended && ended->stopReason == StopReason::Request)
        bench.searchAgain();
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
    const bool hasHistory = bench.undoStack().count() > 0;
    const bool isUntouched = bench.isUntouchedExample();
    if (!showsCopy(bench) && (hasFile_() || hasHistory || !isUntouched)) {
        // A page that has just been made of the user's work leaves them at it.
        if (document.setup == bench.document().setup && document.algorithm == bench.document().algorithm)
            return;
        setAside_[&bench.puzzle()] = bench.memento();
        bench.restoreUntouched(document);
        emit changed();
    } else if (!isUntouched || storedOptions(bench.setup()) != storedOptions(*document.setup)) {
        // What was done to the copy before stays within reach of Undo.
        hasHistory ? bench.openUntouched(document, description) : bench.restoreUntouched(document);
    }
}

Workbench::Memento RunOpener::ownWork(const Workbench &bench) const
{
    return showsCopy(bench) ? setAside_.at(&bench.puzzle()) : bench.memento();
}

void RunOpener::markSaved(Workbench &bench)
{
    if (const auto own = setAside_.find(&bench.puzzle()); own != setAside_.end())
        own->second.cleanIndex = own->second.undoIndex;
    else
        bench.undoStack().setClean();
}

bool RunOpener::settleChangedCopies()
{
    return std::ranges::all_of(puzzles(), [this](const Puzzle *any) { return settle(tabOf(*any).bench()); });
}

bool RunOpener::settle(Workbench &bench)
{
    if (!showsCopy(bench) || bench.isUntouchedExample())
        return true;
    tabs_.setCurrentWidget(&tabOf(bench.puzzle()));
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
        giveBack(bench);
    return !showsCopy(bench);
}

void RunOpener::putCopiesAway()
{
    for (const Puzzle *puzzle : puzzles())
        giveBack(tabOf(*puzzle).bench());
}

void RunOpener::giveBack(Workbench &bench)
{
    if (!showsCopy(bench))
        return;
    bench.resume(setAside_.at(&bench.puzzle()));
    setAside_.erase(&bench.puzzle());
    emit changed();
}

void RunOpener::keepCopy(Workbench &bench)
{
    const Lab::Page copy{bench.document(), bench.intendedStep()};
    giveBack(bench);
    bench.edit(copy.document.setup, tr("keep a copy"), Workbench::Reach::WholeBoard);
    bench.chooseAlgorithm(copy.document.algorithm);
    awaitStep(bench, copy.step, {});
}

void RunOpener::resume(const SetAside &setAside)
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
        bench.endReplay();
        if (step > player.lastStep() && step != endOfRun)
            bench.say(
                fill(tr("There is no step %1 in this run, so this is its last."), grouped(toSize(step))) +
                u' ' + bench.sentence());
        if (onShown)
            onShown();
    };
    awaiting_ = connect(&bench, &Workbench::runChanged, this, arrive);
    arrive();
}

} // namespace lab

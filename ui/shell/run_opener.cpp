#include "ui/shell/run_opener.h"

#include "core/classroom/lesson/lesson.h"
#include "core/classroom/run_code.h"
#include "core/puzzles/registry.h"
#include "ui/classroom/predict/predicting.h"
#include "ui/panels/widgets.h"
#include "ui/shell/puzzle_tab.h"

#include <QTabWidget>

namespace lab {

RunOpener::RunOpener(QTabWidget &tabs, std::function<bool(Workbench &)> holdsWork)
    : tabs_(tabs), holdsWork_(std::move(holdsWork))
{
}

void RunOpener::show(const Lab::Page &run, const QString &description, const std::function<void()> &onShown)
{
    disconnect(awaiting_);
    tabs_.setCurrentIndex(toInt(indexOf(run.document.setup->puzzle())));
    auto &tab = *static_cast<PuzzleTab *>(tabs_.currentWidget());
    Workbench &bench = tab.bench();
    stopPredicting(tab);
    if (storedOptions(bench.setup()) != storedOptions(*run.document.setup))
        lend(bench, run.document.setup, description);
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

const RunOpener::Loan *RunOpener::loanOn(Workbench &bench) const
{
    const auto found = loans_.find(&bench.puzzle());
    const bool holds = found != loans_.end() && found->second.setup == bench.document().setup &&
                       found->second.undoIndex == bench.undoStack().index() && !bench.undoStack().isClean();
    return holds ? &found->second : nullptr;
}

bool RunOpener::showsOnlyBorrowed(Workbench &bench) const
{
    const Loan *loan = loanOn(bench);
    return loan != nullptr && !loan->coversWork;
}

void RunOpener::lend(Workbench &bench, const SetupPtr &setup, const QString &description)
{
    // Were each page an edit of its own, a long lecture would push the user's work out of the history.
    QUndoStack &history = bench.undoStack();
    if (loanOn(bench) != nullptr)
        history.undo();
    // Noted first, because the window asks about unsaved work as soon as the history changes.
    const int index = std::min(history.index() + 1, history.undoLimit());
    const bool coversWork = holdsWork_(bench);
    loans_[&bench.puzzle()] = {setup, index, coversWork};
    bench.edit(setup, description, Workbench::Reach::WholeBoard);
}

void RunOpener::awaitStep(Workbench &bench, StepIndex step, const std::function<void()> &onShown)
{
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

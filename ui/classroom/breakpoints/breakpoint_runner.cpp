#include "ui/classroom/breakpoints/breakpoint_runner.h"

#include "ui/views/pseudocode_view.h"
#include "ui/views/tree/tree_view.h"
#include "ui/workspace/puzzle_tab.h"
#include "ui/workspace/search_column.h"

namespace lab {

BreakpointRunner::BreakpointRunner(PuzzleTab &tab) : QObject(&tab), bench_(tab.bench())
{
    connect(&tab.searchColumn().code(), &PseudocodeView::lineChosen, this,
            [this](std::size_t line, bool backwards) {
                runTo(static_cast<LineNumber>(line), backwards ? Direction::Backwards : Direction::Forwards);
            });
    connect(&tab.searchColumn().tree(), &TreeView::whyAsked, this, &BreakpointRunner::explain);
    connect(&bench_.mode(), &BenchMode::picked, this, &BreakpointRunner::onPicked);
    connect(&bench_, &Workbench::stepped, this, &BreakpointRunner::callOff);
    connect(&bench_.mode(), &BenchMode::changed, this, [this] { scan_.cancel(); });
    connect(&bench_, &Workbench::stopAsked, this, [this] {
        if (scan_.isRunning() || bench_.mode().isPicking())
            bench_.commentary().say({});
        callOff();
    });
    connect(&bench_.runner(), &Runner::started, this, [this] {
        callOff();
        wayBack_.clear();
    });
}

void BreakpointRunner::callOff()
{
    scan_.cancel();
    bench_.mode().setPicking(false);
}

bool BreakpointRunner::hasSteps()
{
    // Even to hear that there is no such step would tell how the run goes on.
    if (bench_.mode().veil())
        return false;
    if (!bench_.algorithm().hasSteps())
        bench_.commentary().say(tr("This solver records no steps. Choose another algorithm to stop at one."));
    return bench_.algorithm().hasSteps();
}

void BreakpointRunner::runTo(const Breakpoint &breakpoint, Direction direction)
{
    if (!hasSteps())
        return;
    callOff();
    Player &player = bench_.player();
    player.seek(player.cursor());
    const RunPtr run = player.run();
    const auto arrive = [this, breakpoint, direction](std::optional<StepIndex> step) {
        if (step)
            bench_.player().seek(*step);
        else
            bench_.commentary().say(describeMiss(*bench_.player().run(), breakpoint, direction));
    };
    scan_.start(run, scanFor(*run, breakpoint, player.cursor(), direction), arrive, [this](StepIndex step) {
        bench_.commentary().say(
            fill(tr("Looking, at step %1… Esc stops."), grouped(toSize(std::max(step, 0)))));
    });
}

void BreakpointRunner::pickTarget(Direction direction)
{
    if (!hasSteps())
        return;
    bench_.player().seek(bench_.player().cursor());
    pickedDirection_ = direction;
    bench_.mode().setPicking(true);
    bench_.commentary().say(
        direction == Direction::Forwards
            ? tr("Click a square or a node, to run to the next step that touches it. Esc cancels.")
            : tr("Click a square or a node, to run back to the last step that touched it. Esc cancels."));
}

void BreakpointRunner::onPicked(const Target &target, Qt::KeyboardModifiers modifiers)
{
    const bool backwards = modifiers.testFlag(Qt::ShiftModifier) ||
                           (bench_.mode().isPicking() && pickedDirection_ == Direction::Backwards);
    runTo(target, backwards ? Direction::Backwards : Direction::Forwards);
}

void BreakpointRunner::explain(StepIndex step)
{
    Player &player = bench_.player();
    if (!hasSteps() || step > player.lastStep())
        return;
    const std::optional<StepIndex> reason = reasonFor(*player.run(), step);
    if (!reason) {
        bench_.commentary().say(
            tr("No earlier step is the reason for this one. Ask where a node is skipped or pruned."));
        return;
    }
    wayBack_.push_back(player.cursor());
    player.seek(*reason);
    bench_.commentary().say(fill(tr("The reason for step %1 (Backspace returns): %2"), grouped(toSize(step)),
                                 Moment(*player.run(), *reason).sentence()));
}

void BreakpointRunner::returnFromReason()
{
    if (!hasSteps())
        return;
    if (wayBack_.empty()) {
        bench_.commentary().say(tr("There is no “Why?” to return from."));
        return;
    }
    const StepIndex step = wayBack_.back();
    wayBack_.pop_back();
    bench_.player().seek(step);
    bench_.commentary().say({});
}

} // namespace lab

#include "ui/workbench/workbench.h"

namespace lab {

Workbench::Workbench(const Puzzle &puzzle) : editor_(puzzle)
{
    grace_.setSingleShot(true);
    grace_.setInterval(80);
    connect(&grace_, &QTimer::timeout, this, &Workbench::momentChanged);
    connect(&runner(), &Runner::started, this, &Workbench::onRunStarted);
    connect(&player(), &Player::stepShown, this, &Workbench::onStepShown);
    connect(&mode_, &BenchMode::veilToggled, this, &Workbench::forgetAsides);
    connect(&mode_, &BenchMode::veilSet, this, &Workbench::momentChanged);
    connect(&replay_, &LineReplay::moved, this, [this] { commentary_.say({}); });
    connect(&replay_, &LineReplay::paused, this, &Workbench::momentChanged);
    connect(&commentary_, &Commentary::said, this, &Workbench::momentChanged);
    connect(&editor_, &DocumentEditor::algorithmReplaced, &commentary_, &Commentary::say);
    onRunStarted();
}

Workbench::Memento Workbench::memento() const
{
    return {editor_.memento(), search_.intendedStep(), comparer_.keptUp()};
}

void Workbench::resume(const Memento &memento)
{
    editor_.resume(memento.editor);
    search_.awaitStep(memento.step);
    if (memento.comparedOption)
        comparer_.keepUp(*memento.comparedOption);
}

void Workbench::step(int direction)
{
    if (replay_.hasMoves())
        replay_.step(direction);
    else if (direction > 0)
        player().stepForward();
    else
        player().stepBack();
}

void Workbench::toStart()
{
    player().toStart();
    if (replay_.played())
        replay_.end();
}

void Workbench::toEnd()
{
    mode_.veil() ? player().seek(player().lastStep()) : player().toEnd();
    replay_.end();
}

void Workbench::stop()
{
    runner().stop();
    editor_.stopLoading();
    comparer_.stop();
    emit stopAsked();
}

void Workbench::onRunStarted()
{
    forgetAsides();
    hasShownStep_ = false;
    grace_.start();
}

void Workbench::onStepShown()
{
    if (mode_.holdBack(player()))
        return;
    grace_.stop();
    // A run's first step arrives by itself, and must not wipe what the user has asked for meanwhile.
    if (std::exchange(hasShownStep_, true)) {
        forgetAsides();
        emit stepped();
    }
    emit momentChanged();
}

void Workbench::forgetAsides()
{
    replay_.forget();
    commentary_.forget();
}

} // namespace lab

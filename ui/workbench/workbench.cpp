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
    connect(&mode_, &BenchMode::activityChanged, this, &Workbench::onActivityChanged);
    connect(&comparer_, &Comparer::began, this, [this] { mode_.setActivity(Activity::Compare); });
    connect(&trial_, &Trial::changed, this, [this] {
        if (trial_.isOn())
            commentary_.say({});
    });
    onRunStarted();
}

bool Workbench::hasNothingYet()
{
    const Run &run = *player().run();
    return runner().isRunning() && run.timeline().empty() && run.progress().seconds == 0 &&
           !editor_.isLoading();
}

void Workbench::openExample(const Example &example)
{
    editor_.openExample(example);
    if (setup().keepsAnswerBack())
        mode_.setActivity(Activity::Try);
    else if (mode_.activity() == Activity::Try && !trial_.isOn())
        mode_.setActivity(Activity::Watch);
}

Workbench::Memento Workbench::memento() const
{
    return {editor_.memento(), search_.intendedStep(), comparer_.keptUp(),
            mode_.activity() == Activity::Quiz ? Activity::Watch : mode_.activity()};
}

void Workbench::resume(const Memento &memento)
{
    editor_.resume(memento.editor);
    search_.awaitStep(memento.step);
    if (memento.comparedOption)
        comparer_.keepUp(*memento.comparedOption);
    // A step that was kept is one to be seen.
    if (memento.activity || (memento.step > 0 && mode_.activity() == Activity::Try))
        mode_.setActivity(memento.activity.value_or(Activity::Watch));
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
    trial_.stop();
    emit stopAsked();
}

void Workbench::onActivityChanged()
{
    player().pause();
    forgetAsides();
    if (mode_.activity() != Activity::Compare)
        comparer_.stop();
    else if (!comparer_.keptUp())
        comparer_.compareAll();
    emit momentChanged();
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

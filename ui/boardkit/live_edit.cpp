#include "ui/boardkit/live_edit.h"

#include <QScopedValueRollback>

namespace lab {

LiveEdit::LiveEdit(Workbench &bench, QWidget &board) : bench_(bench), board_(board)
{
    patience_.setSingleShot(true);
    patience_.setInterval(600);
    connect(&patience_, &QTimer::timeout, this, &LiveEdit::moveOn);
    // Queued, so that all who listen see the run that has ended before the next one begins.
    connect(
        &bench.runner(), &Runner::finished, this,
        [this] {
            if (patience_.isActive() && !bench_.runner().isRunning())
                moveOn();
        },
        Qt::QueuedConnection);
    connect(&bench.editor(), &DocumentEditor::changed, this, [this] {
        if (submitting_)
            return;
        pending_.reset();
        end();
        moveOn();
    });
}

void LiveEdit::begin(const QString &description)
{
    end();
    description_ = description;
    bench_.editor().beginStroke();
}

Result<> LiveEdit::propose(std::unique_ptr<Setup> draft)
{
    if (description_.isEmpty())
        return {};
    return freezeForDrawing(std::move(draft)).map([this](const SetupPtr &setup) {
        pending_ = setup;
        if (!patience_.isActive())
            submit();
        board_.update();
    });
}

void LiveEdit::end()
{
    if (pending_)
        submit();
    description_.clear();
    bench_.editor().endStroke();
}

void LiveEdit::submit()
{
    if (!patience_.isActive()) {
        lastRun_ = bench_.player().run();
        lastMoment_ = bench_.player().moment();
    }
    const QScopedValueRollback own(submitting_, true);
    bench_.editor().edit(std::exchange(pending_, nullptr), description_);
    bench_.player().toEnd();
    patience_.start();
}

void LiveEdit::moveOn()
{
    patience_.stop();
    lastMoment_.reset();
    lastRun_.reset();
    if (pending_)
        submit();
    board_.update();
}

Scene LiveEdit::steadied(Scene scene) const
{
    scene.setup = &setup();
    if (patience_.isActive() && bench_.runner().isRunning())
        scene.moment = lastMoment_;
    return scene;
}

} // namespace lab

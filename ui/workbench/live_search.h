#pragma once

#include "core/run/player.h"
#include "core/run/runner.h"
#include "ui/workbench/document_editor.h"

namespace lab {

/// The search of a document, with a player on it. It begins anew whenever an edit would change its steps.
class LiveSearch final : public QObject {
    Q_OBJECT

public:
    explicit LiveSearch(const DocumentEditor &editor);

    Runner &runner() { return runner_; }
    Player &player() { return player_; }
    const Player &player() const { return player_; }
    const Job &job() const { return runner_.run()->job(); }

    void restart();
    /// Shows the step once the search has reached it, unless the user has moved on by then.
    void awaitStep(StepIndex step);
    /// The step on show, or the one that is awaited.
    StepIndex intendedStep() const { return awaitedStep_.value_or(player_.cursor()); }

    /// Whether it has not ended, and takes much memory.
    bool isLarge() const;
    /// Frees that memory: the search begins anew, and comes back to the step on show.
    void release();

signals:
    /// The run has begun, grown or ended.
    void changed();
    /// It has begun anew for another set-up.
    void taskChanged();
    /// It has begun anew for another algorithm alone.
    void algorithmChanged();

private:
    void follow(Reach reach);
    void onGrown();

    const DocumentEditor &editor_;
    /// As it was before the edit that is being followed.
    Document followed_;
    Runner runner_;
    Player player_;
    std::optional<StepIndex> awaitedStep_;
    /// Batches of steps arrive far more often than frames.
    QTimer growth_;
};

} // namespace lab

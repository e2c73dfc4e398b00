#pragma once

#include "ui/paint/board_painter.h"
#include "ui/workbench/workbench.h"

#include <QWidget>

namespace lab {

/// An edit whose result follows the user's hand, and which is undone as one.
///
/// The hand may be quicker than the search. So each search gets a moment to end before the next begins, and
/// meanwhile the board shows the latest set-up over the last result.
class LiveEdit final : public QObject {
public:
    LiveEdit(Workbench &bench, QWidget &board);

    void begin(const QString &description);
    /// Does nothing once the edit has ended, as it does when something else changes the document.
    Result<> propose(std::unique_ptr<Setup> draft);
    void end();

    /// With all that has been proposed.
    const Setup &setup() const { return pending_ ? *pending_ : bench_.setup(); }
    /// What to show in place of the workbench's scene.
    Scene steadied(Scene scene) const;

private:
    void submit();
    void moveOn();

    Workbench &bench_;
    QWidget &board_;
    /// Empty between edits.
    QString description_;
    SetupPtr pending_;
    bool submitting_ = false;
    /// Runs while a search is waited for.
    QTimer patience_;
    /// What was on show when that search began.
    RunPtr lastRun_;
    std::optional<Moment> lastMoment_;
};

} // namespace lab

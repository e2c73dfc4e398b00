#pragma once

#include "core/classroom/breakpoint.h"
#include "ui/classroom/sliced_scan.h"

#include <QObject>

namespace lab {

class PuzzleTab;
class Workbench;

/// Takes a tab's cursor to breakpoints, and to the reason for a step and back.
class BreakpointRunner final : public QObject {
    Q_OBJECT

public:
    explicit BreakpointRunner(PuzzleTab &tab);

    void runTo(const Breakpoint &breakpoint, Direction direction);
    /// Has the next click on the board, the frontier or the tree choose the breakpoint.
    void pickTarget(Direction direction);
    void explain(StepIndex step);
    void returnFromReason();

private:
    /// If there are no steps to go to, says why.
    bool hasSteps();
    void onPicked(const Target &target, Qt::KeyboardModifiers modifiers);
    void callOff();

    Workbench &bench_;
    SlicedScan scan_;
    Direction pickedDirection_ = Direction::Forwards;
    /// The steps at which "Why?" was asked, the latest last.
    std::vector<StepIndex> wayBack_;
};

} // namespace lab

#pragma once

#include "core/run/run.h"

namespace lab {

enum class Direction : std::int8_t { Backwards = -1, Forwards = 1 };

/// A look through a run's steps for one that passes a test. It goes a piece at a time, because a run that
/// still grows can only be read by the thread that owns it.
class StepScan {
public:
    using Test = std::function<bool(StepIndex)>;
    enum class State : std::uint8_t { Going, WaitsForSteps, Done };

    /// Finds the first step that passes, from `first` on. The run must outlive the scan.
    StepScan(const Run &run, StepIndex first, Direction direction, Test test);
    /// Finds the last that passes before `end`, for a test that must see the steps in order from the start.
    static StepScan lastBefore(const Run &run, StepIndex end, Test test);
    /// For a test that looks at later steps too: stays this far from the end of a recording that may grow.
    void keepMargin(StepIndex margin) { margin_ = margin; }

    State advance(StepIndex steps);
    /// The result, once it is done.
    std::optional<StepIndex> found() const { return found_; }
    StepIndex position() const { return next_; }

private:
    const Run *run_;
    StepIndex next_;
    Direction direction_;
    Test test_;
    StepIndex end_ = never;
    StepIndex margin_ = 0;
    std::optional<StepIndex> found_;
};

} // namespace lab

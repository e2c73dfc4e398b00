#include "core/classroom/step_scan.h"

namespace lab {

StepScan::StepScan(const Run &run, StepIndex first, Direction direction, Test test)
    : run_(&run), next_(first), direction_(direction), test_(std::move(test))
{
}

StepScan StepScan::lastBefore(const Run &run, StepIndex end, Test test)
{
    StepScan scan(run, 0, Direction::Forwards, std::move(test));
    scan.end_ = end;
    return scan;
}

StepScan::State StepScan::advance(StepIndex steps)
{
    const StepIndex size = run_->timeline().size();
    const bool mayGrow = !run_->outcome() && size < recordingLimit;
    for (StepIndex left = steps; left > 0; --left, next_ += static_cast<StepIndex>(direction_)) {
        if (next_ < 0 || next_ >= end_)
            return State::Done;
        if (next_ >= (mayGrow ? size - margin_ : size))
            return mayGrow ? State::WaitsForSteps : State::Done;
        if (!test_(next_))
            continue;
        found_ = next_;
        if (end_ == never)
            return State::Done;
    }
    return State::Going;
}

} // namespace lab

#include "ui/classroom/sliced_scan.h"

#include <QDeadlineTimer>

namespace lab {

SlicedScan::SlicedScan()
{
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this] { slice(); });
}

void SlicedScan::start(RunPtr run, StepScan scan, Done done, Progress progress)
{
    cancel();
    run_ = std::move(run);
    scan_ = std::move(scan);
    done_ = std::move(done);
    progress_ = std::move(progress);
    slice();
}

void SlicedScan::cancel()
{
    timer_.stop();
    scan_.reset();
    run_.reset();
}

void SlicedScan::slice()
{
    if (!scan_)
        return;
    StepScan &scan = *scan_;
    const QDeadlineTimer deadline(12, Qt::PreciseTimer);
    StepScan::State state = scan.advance(2048);
    while (state == StepScan::State::Going && !deadline.hasExpired())
        state = scan.advance(2048);
    if (state != StepScan::State::Done) {
        timer_.start(state == StepScan::State::Going ? 0 : 30);
        progress_(scan.position());
        return;
    }
    const std::optional<StepIndex> found = scan.found();
    cancel();
    // It may start the next scan.
    std::exchange(done_, {})(found);
}

} // namespace lab

#pragma once

#include "core/classroom/step_scan.h"

#include <QTimer>

namespace lab {

/// Works through a scan in slices of a few milliseconds, between which the window handles its events.
class SlicedScan {
public:
    using Done = std::function<void(std::optional<StepIndex>)>;
    using Progress = std::function<void(StepIndex)>;

    SlicedScan();

    /// The first slice is done at once, so a near step is found before this returns.
    void start(RunPtr run, StepScan scan, Done done, Progress progress);
    void cancel();
    bool isRunning() const { return scan_.has_value(); }

private:
    void slice();

    /// Kept alive for the scan.
    RunPtr run_;
    std::optional<StepScan> scan_;
    Done done_;
    Progress progress_;
    QTimer timer_;
};

} // namespace lab

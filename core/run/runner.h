#pragma once

#include "core/base/pause_flag.h"
#include "core/base/worker.h"
#include "core/run/run.h"

namespace lab {

/// Runs a job off the owner's thread and grows its Run on the owner's thread, so that playback can
/// begin while the search goes on.
class Runner : public QObject {
    Q_OBJECT

public:
    explicit Runner(QObject *parent = nullptr) : QObject(parent) {}

    /// Abandons the job before, if it still runs.
    void start(const Job &job);
    /// Ends the job early, with the status Stopped and the counts so far.
    void stop() { worker_.stop(); }
    /// While it is set, any job waits at its next report of progress. A short one makes none, and ends.
    const PauseFlag &pause() const { return pause_; }

    /// Null before the first start.
    RunPtr run() const { return run_; }
    bool isRunning() const { return run_ && !run_->outcome(); }

signals:
    void started();
    /// These steps have just been added to the run.
    void stepsRecorded(const lab::StepBatch &steps);
    void progressed(const lab::Progress &progress);
    void finished(const lab::Outcome &outcome);

private:
    std::shared_ptr<Run> run_;
    PauseFlag pause_;
    Worker worker_;
};

} // namespace lab

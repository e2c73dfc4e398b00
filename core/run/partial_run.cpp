#include "core/run/partial_run.h"

namespace lab {

RunPtr recordWhile(const Job &job, const Supervisor &supervisor,
                   const std::function<bool(const Run &)> &wantsMore)
{
    if (!job.algorithm.hasSteps())
        return record(job, supervisor);
    // A flag of its own, since the caller's also stops whatever the caller does next.
    const StopFlag enough;
    const auto onProgress = [&](const Progress &progress) {
        if (supervisor.stop.raised())
            enough.raise();
        if (supervisor.onProgress)
            supervisor.onProgress(progress);
    };
    const auto run = std::make_shared<Run>(job);
    run->finish(execute(job, {enough, onProgress}, [&](const StepBatch &steps) {
        run->append(steps);
        if (!enough.raised() && (supervisor.stop.raised() || !wantsMore(*run)))
            enough.raise();
    }));
    return run;
}

RunPtr recordThrough(const Job &job, const Supervisor &supervisor, StepIndex step)
{
    return recordWhile(job, supervisor, [step](const Run &run) {
        // A full recording grows no more, so it is the last chance to stop.
        const StepIndex size = run.timeline().size();
        return size - (size < recordingLimit ? stepsAhead : 0) <= step;
    });
}

} // namespace lab

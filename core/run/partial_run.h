#pragma once

#include "core/run/run.h"

// Runs of which only the first steps are needed, or are needed first.
namespace lab {

/// How far a search goes beyond the steps that are used. A shorter run ends, and so knows its length.
inline constexpr StepIndex stepsAhead = 10'000;

/// Records a job, and shows the growing run to `wantsMore`. The search stops once that returns false.
RunPtr recordWhile(const Job &job, const Supervisor &supervisor,
                   const std::function<bool(const Run &)> &wantsMore);

/// Records a job until it has this step; to its end for `never`.
RunPtr recordThrough(const Job &job, const Supervisor &supervisor, StepIndex step);

} // namespace lab

#pragma once

#include "core/timeline/recorder.h"

namespace lab {

/// Runs `search(recorder)` for at most `visits` of the visits of `budget`, so that a solver can let
/// two methods take turns. Returns whether the search came to its end.
template <class Search>
bool runSlice(Budget &budget, std::uint64_t visits, Discipline discipline, Search search)
{
    const std::uint64_t granted = budget.takeVisits(visits);
    if (granted == 0)
        return false;
    // Booked again once it is known how many were used, so that progress never counts them early.
    budget.returnVisits(granted);
    Supervisor supervisor;
    supervisor.onProgress = [&budget, stop = supervisor.stop](const Progress &) {
        if (!budget.mayContinue())
            stop.raise();
    };
    CountingRecorder recorder({.nodes = granted}, supervisor, discipline, {});
    search(recorder);
    budget.addVisits(recorder.counts().visited);
    return !recorder.stopped();
}

} // namespace lab

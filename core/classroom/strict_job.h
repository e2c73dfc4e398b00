#pragma once

#include "core/run/job.h"

namespace lab {

/// A job that counts as stopped whenever it meets a limit. Branch and bound and iterative deepening would
/// otherwise give their best so far, and a count that was cut short would pass for the whole.
/// The limits apply where the set-up has none of its own.
inline Job strictJob(Job job, std::uint64_t nodes, std::chrono::milliseconds time)
{
    job.limits.nodes = job.setup->search.limits.nodes.value_or(nodes);
    job.limits.time = job.setup->search.limits.time.value_or(time);
    job.algorithm.solve = [solve = job.algorithm.solve](const Setup &setup, AnyRecorder recorder) {
        const Answer answer = solve(setup, recorder);
        return budgetOf(recorder).stopped() ? Answer() : answer;
    };
    return job;
}

} // namespace lab

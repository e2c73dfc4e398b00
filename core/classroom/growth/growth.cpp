#include "core/classroom/growth/growth.h"

#include "core/classroom/strict_job.h"
#include "core/run/comparison.h"

namespace lab {
namespace {

Result<std::vector<Job>> growthJobsOn(const SetupPtr &setup, const Growth &growth)
{
    if (growth.varied.isEmpty())
        return Comparison::jobsFor(setup);
    return findAlgorithm(*setup, growth.algorithm).and_then([&](const Algorithm &algorithm) {
        return Comparison::jobsFor({setup, algorithm}, growth.varied);
    });
}

Result<std::vector<Job>> growthJobsAt(int size, const Growth &growth)
{
    const Result<SetupPtr> setup = edited(*growth.base, growth.axis.changes(size));
    if (!setup)
        return failure(fill(Text::tr("%1 %2: %3"), growth.axis.label, size, setup.error().message), "grow");
    return growthJobsOn(*setup, growth).map([](std::vector<Job> jobs) {
        // A tuned solver does not count what it expands.
        std::erase_if(jobs, [](const Job &job) { return !job.algorithm.hasSteps(); });
        return jobs;
    });
}

} // namespace

const Growth::Point *Growth::Line::at(int size) const
{
    const auto found = std::ranges::find(points, size, &Point::size);
    return found == points.end() ? nullptr : &*found;
}

bool Growth::Line::hasGivenUp() const
{
    return points.size() >= mostStopsInARow &&
           std::ranges::none_of(std::span(points).last(mostStopsInARow), &Point::isExact);
}

QString Growth::limitsText() const
{
    const Limits &limits = base->search.limits;
    return fill(Text::tr("A run stops at %1 visits or %2."), grouped(limits.nodes.value_or(usualNodeLimit)),
                duration(std::chrono::duration<double>(limits.time.value_or(usualTimeLimit)).count()));
}

Result<Growth> planGrowth(const Job &base, const QString &range, const QString &varied)
{
    const Result<GrowthAxis> axis = growthAxisOf(*base.setup);
    const Result<std::vector<int>> sizes =
        axis.and_then([&](const GrowthAxis &along) { return parseGrowthRange(range, along); });
    if (!sizes)
        return failure(sizes.error());
    if (varied == axis->field)
        return failure(
            fill(Text::tr("%1 is what grows, so it cannot also tell the lines apart."), quoted(varied)),
            "vary");
    Growth growth{base.setup, *axis, *sizes, varied, base.algorithm.name};
    // The largest size is tried too, so that it is refused now and not after all the others have run.
    return growthJobsAt(sizes->back(), growth)
        .and_then([&](const std::vector<Job> &) { return growthJobsAt(sizes->front(), growth); })
        .map([&](const std::vector<Job> &jobs) {
            for (const Job &job : jobs)
                growth.lines.push_back(
                    {job.key(), job.variant ? job.algorithm.title + ", " + job.title() : job.title()});
            return growth;
        });
}

Result<Growth> measureGrowth(Growth growth, const GrowthWatch &watch)
{
    const auto runs = static_cast<double>(growth.sizes.size() * growth.lines.size());
    double done = 0;
    for (const int size : growth.sizes) {
        if (std::ranges::all_of(growth.lines, &Growth::Line::hasGivenUp))
            break;
        const Result<std::vector<Job>> jobs = growthJobsAt(size, growth);
        if (!jobs)
            return failure(jobs.error());
        for (Growth::Line &line : growth.lines) {
            ++done;
            const auto job = std::ranges::find(*jobs, line.key, &Job::key);
            if (job == jobs->end() || line.hasGivenUp())
                continue;
            const Supervisor supervisor = watch.supervise(fill(QStringLiteral("%1, %2"), line.title, size));
            if (supervisor.stop.raised())
                return growth;
            const Outcome outcome =
                execute(strictJob(*job, Growth::usualNodeLimit, Growth::usualTimeLimit), supervisor);
            if (outcome.stopReason == StopReason::Request)
                return growth;
            line.points.push_back({size, outcome.status, outcome.counts, outcome.seconds});
            if (watch.onPoint)
                watch.onPoint(growth, done / runs);
        }
    }
    return growth;
}

} // namespace lab

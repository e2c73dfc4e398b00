#include "core/classroom/race/race.h"

#include "core/base/text.h"
#include "core/classroom/strict_job.h"

#include <numeric>

namespace lab {

std::vector<Algorithm> Race::entrantsFor(const Setup &setup)
{
    std::vector<Algorithm> entrants = fittingAlgorithms(setup);
    std::erase_if(entrants, [](const Algorithm &algorithm) { return !algorithm.hasSteps(); });
    return entrants;
}

std::vector<std::size_t> Race::lineUp(const std::vector<Algorithm> &entrants, const QString &first)
{
    std::vector<std::size_t> order(entrants.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        return std::pair(entrants[index].name != first, entrants[index].billing);
    });
    return order;
}

RunPtr Race::recordLane(const Job &job, const Supervisor &supervisor, StepIndex steps)
{
    return record(strictJob(job, usualNodeLimit, usualTimeLimit), supervisor, steps);
}

const Outcome &Race::outcomeOf(std::size_t lane) const
{
    static const Outcome none;
    const std::optional<Outcome> &outcome = runs_[lane]->outcome();
    return outcome ? *outcome : none;
}

Race::Tick Race::endOf(std::size_t lane) const
{
    return std::max<Tick>(1, outcomeOf(lane).counts.visited);
}

Race::Tick Race::lastTick() const
{
    Tick last = 0;
    for (std::size_t lane = 0; lane < laneCount(); ++lane)
        last = std::max(last, endOf(lane));
    return last;
}

Race::Position Race::positionOf(std::size_t lane, Tick tick) const
{
    const Run &run = *runs_[lane];
    const Timeline &timeline = run.timeline();
    if (tick < endOf(lane)) {
        const Tick shown = std::min(tick, timeline.visitCount());
        const Moment moment(run, shown == 0 ? 0 : timeline.stepOfVisit(shown - 1));
        if (shown < tick)
            return {moment, Phase::PastRecording, {.visited = tick}};
        return {moment, Phase::Running, moment.counts()};
    }
    const Outcome &outcome = outcomeOf(lane);
    Position position{{run, timeline.size() - 1}, Phase::Stopped, outcome.counts};
    if (outcome.status == Status::Stopped)
        return position;
    position.phase = Phase::Finished;
    position.place = 1;
    const Cost cost = run.job().setup->isGame() ? 0 : outcome.answer.cost.value_or(0);
    for (std::size_t rival = 0; rival < laneCount(); ++rival) {
        const Outcome &theirs = outcomeOf(rival);
        position.place += theirs.status != Status::Stopped && endOf(rival) < endOf(lane) ? 1 : 0;
        // Only a rival that has finished counts, so that nothing is given away early.
        position.beaten |= cost > 0 && endOf(rival) <= tick && theirs.answer.cost.value_or(unbounded) < cost;
    }
    return position;
}

QString Race::resultsAt(Tick tick) const
{
    std::vector<std::size_t> order(laneCount());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::size_t lane) {
        return std::pair(outcomeOf(lane).status == Status::Stopped, endOf(lane));
    });
    QStringList results;
    for (const std::size_t lane : order) {
        const Position position = positionOf(lane, tick);
        const QString title = runs_[lane]->job().title();
        const QString visits = grouped(position.counts.visited);
        if (position.phase == Phase::Stopped)
            results.append(fill(Text::tr("%1 (stopped at %2)"), title, visits));
        if (position.phase == Phase::Finished)
            results.append(
                fill(position.beaten ? Text::tr("%1. %2 (%3, not optimal)") : QStringLiteral("%1. %2 (%3)"),
                     position.place, title, visits));
    }
    return results.join(QStringLiteral("  ·  "));
}

} // namespace lab

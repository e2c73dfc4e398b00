#pragma once

#include "core/run/run.h"

namespace lab {

/// Runs on one clock, on which each makes one visit a tick. At tick 0 none has begun.
class Race {
public:
    static constexpr std::size_t fewestLanes = 2;
    static constexpr std::size_t mostLanes = 4;
    /// For each lane, unless the set-up has limits of its own.
    static constexpr std::uint64_t usualNodeLimit = 5'000'000;
    static constexpr std::chrono::milliseconds usualTimeLimit{5000};
    /// Steps kept for each lane. Past them its board stands still, and its visits and its place stay exact.
    static constexpr StepIndex stepLimit = 1'000'000;

    using Tick = std::uint64_t;

    enum class Phase : std::uint8_t { Running, PastRecording, Finished, Stopped };

    /// One lane at one tick.
    struct Position {
        Moment moment;
        Phase phase = Phase::Running;
        /// Past the recording, only the visits are known.
        Counts counts;
        /// Once finished, counted from 1. Equals share a place.
        int place = 0;
        /// Whether it has finished with a dearer solution than another lane's.
        bool beaten = false;
    };

    /// The algorithms that can run, as they have steps.
    static std::vector<Algorithm> entrantsFor(const Setup &setup);
    /// The entrants by index: the one that is named, and then the others by their billing.
    static std::vector<std::size_t> lineUp(const std::vector<Algorithm> &entrants, const QString &first);
    /// Runs one lane's search to its end, on this thread.
    static RunPtr recordLane(const Job &job, const Supervisor &supervisor = {}, StepIndex steps = stepLimit);

    /// The runs must be finished.
    explicit Race(std::vector<RunPtr> runs = {}) : runs_(std::move(runs)) {}

    std::size_t laneCount() const { return runs_.size(); }
    Tick endOf(std::size_t lane) const;
    Tick lastTick() const;
    Position positionOf(std::size_t lane, Tick tick) const;
    /// Who has ended by then, in order, on one line; empty if nobody has.
    QString resultsAt(Tick tick) const;

private:
    const Outcome &outcomeOf(std::size_t lane) const;

    std::vector<RunPtr> runs_;
};

} // namespace lab

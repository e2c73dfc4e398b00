#pragma once

#include "core/classroom/growth/growth_axis.h"
#include "core/run/job.h"

namespace lab {

/// What the algorithms make of one puzzle as it is made larger.
struct Growth {
    /// For each run, unless the set-up has limits of its own.
    static constexpr std::uint64_t usualNodeLimit = 1'000'000;
    static constexpr std::chrono::milliseconds usualTimeLimit{2000};
    /// After this many stopped runs in a row, larger sizes would only meet the limit again.
    static constexpr std::size_t mostStopsInARow = 2;

    struct Point {
        int size = 0;
        Status status = Status::Stopped;
        Counts counts;
        double seconds = 0;

        /// Otherwise the run met a limit, and its counts are lower bounds.
        bool isExact() const { return status != Status::Stopped; }
    };

    struct Line {
        QString key;
        QString title;
        /// By size. Those that were not run are missing.
        std::vector<Point> points;

        const Point *at(int size) const;
        bool hasGivenUp() const;
    };

    SetupPtr base;
    GrowthAxis axis;
    std::vector<int> sizes;
    /// The option that differs from line to line under `algorithm`; empty where the algorithm does.
    QString varied;
    QString algorithm;
    std::vector<Line> lines;

    /// The limits of each run, in a sentence.
    QString limitsText() const;
};

/// The lines, with no points yet. With `varied` there is one for each choice of that option.
Result<Growth> planGrowth(const Job &base, const QString &range, const QString &varied = {});

struct GrowthWatch {
    /// Asked before each run, with a name for it. Once its flag is raised, nothing more is run.
    std::function<Supervisor(const QString &title)> supervise = [](const QString &) { return Supervisor(); };
    /// Called after each run, with the share of the work done.
    std::function<void(const Growth &, double done)> onPoint;
};

/// Fills in the points, size by size.
Result<Growth> measureGrowth(Growth growth, const GrowthWatch &watch = {});

} // namespace lab

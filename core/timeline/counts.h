#pragma once

#include "core/timeline/step.h"

#include <QString>

#include <algorithm>
#include <vector>

namespace lab {

struct Counts {
    std::uint64_t visited = 0;
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::uint64_t pruned = 0;
    std::uint64_t peakFrontier = 0;
    std::uint64_t evaluated = 0;

    bool operator==(const Counts &) const = default;
};

/// One of the counts, for the places that list them all.
struct CountKind {
    std::uint64_t Counts::*member = nullptr;
    /// The name in JSON and CSV.
    QString field;
    QString label;
    QString definition;
};

std::vector<CountKind> countKinds();

/// How the nodes that wait are kept, and so which one goes next.
enum class Discipline : std::uint8_t { Stack, Queue, SmallestG, SmallestH, SmallestF };

/// What a priority queue sorts by. Under the other disciplines all nodes are equal.
constexpr Cost priorityOf(Discipline discipline, Cost g, Cost h)
{
    switch (discipline) {
    case Discipline::SmallestG: return g;
    case Discipline::SmallestH: return h;
    case Discipline::SmallestF: return g + h;
    case Discipline::Stack:
    case Discipline::Queue: break;
    }
    return 0;
}

/// The one place where events become counts, for the search and for the timeline alike.
struct Tally {
    Counts counts;
    std::uint64_t frontier = 0;

    constexpr void apply(Event event, Discipline discipline)
    {
        switch (effectOf(event)) {
        case Effect::Generate: ++counts.generated; [[fallthrough]];
        case Effect::Plant:
            if (event != Event::AddGoal)
                counts.peakFrontier = std::max(counts.peakFrontier, ++frontier);
            break;
        case Effect::Visit:
            ++counts.visited;
            counts.expanded += expands(event) ? 1U : 0U;
            counts.evaluated += evaluates(event) ? 1U : 0U;
            // A node stays on a stack until the search backtracks from it.
            frontier -= discipline == Discipline::Stack ? 0 : 1;
            break;
        case Effect::Prune: applyPrunings(1); break;
        case Effect::Discard: ++counts.pruned; [[fallthrough]];
        case Effect::Leave: --frontier; break;
        case Effect::Remark:
        case Effect::End: break;
        }
    }

    constexpr void applyPrunings(std::uint64_t count)
    {
        counts.generated += count;
        counts.pruned += count;
    }

    bool operator==(const Tally &) const = default;
};

} // namespace lab

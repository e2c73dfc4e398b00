#pragma once

#include "core/families/path/ucs.h"
#include "core/model/setup.h"

namespace lab {

/// Says that an answer is not the cheapest, and which estimate kept the search off the path that is.
/// Empty if it is the cheapest.
template <Problem P>
QString cheaperPathRemark(const Setup &setup, const P &problem, const Algorithm &algorithm, Cost found)
{
    CountingRecorder recorder({}, {}, Discipline::SmallestG, {});
    const Found cheapest = ucs(problem, {}, recorder);
    if (!cheapest || cheapest->cost >= found)
        return {};
    QString remark = fill(Text::tr("A cheaper path exists, at cost %1."), setup.costText(cheapest->cost));
    // Greedy search promises nothing, whatever its estimates are.
    if (algorithm.discipline == Discipline::SmallestH)
        return remark;
    Place place = problem.start();
    Cost g = 0;
    for (const Place next : cheapest->moves) {
        Cost move = unbounded;
        for (const Successor successor : problem.successors(std::exchange(place, next)))
            move = successor.place == next ? std::min(move, successor.cost) : move;
        g += move;
        if (const Cost h = problem.estimate(place); g + h >= found)
            return remark + u' ' +
                   fill(Text::tr("At %1 the estimate is %2, but the true distance is %3."),
                        setup.nameOf(place), setup.costText(h), setup.costText(cheapest->cost - g));
    }
    return remark;
}

} // namespace lab

#pragma once

#include "core/families/path/best_first.h"

namespace lab {

template <Problem P, Recorder R>
Found astar(const P &problem, Conventions conventions, R &recorder)
{
    return bestFirst<Discipline::SmallestF>(problem, conventions, recorder);
}

inline Description describeAstar(Conventions conventions)
{
    return {
        "astar",
        Text::tr("A*"),
        Text::tr(
            "Visits the node with the smallest f = g + h. Finds the cheapest path if h never overestimates."),
        Discipline::SmallestF,
        true,
        cheapestPathPseudocode(conventions, Text::tr("n ← take the smallest f = g + h"))};
}

} // namespace lab

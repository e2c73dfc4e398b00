#pragma once

#include "core/families/path/best_first.h"

namespace lab {

template <Problem P, Recorder R>
Found ucs(const P &problem, Conventions conventions, R &recorder)
{
    return bestFirst<Discipline::SmallestG>(problem, conventions, recorder);
}

inline Description describeUcs(Conventions conventions)
{
    return {"ucs",
            Text::tr("Uniform cost (UCS)"),
            Text::tr("Visits the node with the cheapest path so far. Finds the cheapest path."),
            Discipline::SmallestG,
            false,
            cheapestPathPseudocode(conventions, Text::tr("n ← take the node with the smallest g"))};
}

} // namespace lab

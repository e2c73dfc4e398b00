#pragma once

#include "core/families/path/best_first.h"

namespace lab {

template <Problem P, Recorder R>
Found greedy(const P &problem, Conventions conventions, R &recorder)
{
    return bestFirst<Discipline::SmallestH>(problem, conventions, recorder);
}

inline Description describeGreedy(Conventions conventions)
{
    using enum Event;
    return {
        "greedy",
        Text::tr("Greedy best-first"),
        Text::tr("Visits the node that looks closest to the goal. Finds a path, not always the cheapest."),
        Discipline::SmallestH,
        true,
        queuePseudocode(conventions,
                        {{0, Text::tr("mark the start and put it in the queue"), {Root}},
                         {0, Text::tr("while the queue is not empty:"), {}},
                         {1, Text::tr("n ← take the node with the smallest h"), {Expand}}},
                        {{2, Text::tr("if s is marked: skip it"), {Seen}},
                         {2, Text::tr("else: mark s, add it to the queue"), {Add}}})};
}

} // namespace lab

#include "core/timeline/counts.h"

#include "core/base/text.h"

namespace lab {

std::vector<CountKind> countKinds()
{
    return {
        {&Counts::visited, "visited", Text::tr("visited"),
         Text::tr(
             "Nodes taken off the frontier or entered: the root, goals and leaves included. A stale queue entry that is skipped is not a visit.")},
        {&Counts::expanded, "expanded", Text::tr("expanded"),
         Text::tr("Visited nodes whose successors were asked for. A goal or a leaf is not expanded.")},
        {&Counts::generated, "generated", Text::tr("generated"),
         Text::tr(
             "Successors produced, the root excluded, duplicates and rejected ones included. Depth-first algorithms produce them one at a time.")},
        {&Counts::evaluated, "evaluated", Text::tr("evaluated"), Text::tr("Leaves scored by a game search.")},
        {&Counts::pruned, "pruned", Text::tr("pruned"),
         Text::tr(
             "Successors turned away without a visit: already seen, attacked, over the bound, stale, killed or cut off. A cut branch counts once, whatever lies below it.")},
        {&Counts::peakFrontier, "peak_frontier", Text::tr("peak frontier"),
         Text::tr("Most entries in the queue or stack at once, stale ones included.")},
    };
}

} // namespace lab

#include "core/puzzles/knight/fast_tour.h"

#include "core/puzzles/knight/loop_cover.h"
#include "core/puzzles/knight/tour_assembly.h"
#include "core/puzzles/knight/tour_rules.h"
#include "core/timeline/slice.h"

namespace lab {

// Stitching loops finds a tour quickly but cannot prove that there is none; backtracking can, given time.
// They take turns, and the turns grow.
Answer fastTour(const KnightRules &rules, Budget &budget)
{
    if (const QString obstacle = tourObstacle(rules); !obstacle.isEmpty())
        return {.reason = obstacle};
    if (rules.setup().freeSquares() == 1)
        return {true, std::vector<Place>()};

    LoopCover cover(rules, budget);
    if (!cover.complete())
        return {
            .reason = Text::tr(
                "A tour enters and leaves every square, and some group of squares has too few neighbours for that.")};

    for (std::uint64_t attempts = 200; !budget.stopped(); attempts *= 2) {
        if (cover.stitch(attempts))
            return {true, cover.moves()};
        Answer answer;
        if (runSlice(budget, attempts * 100, Discipline::Stack, [&](CountingRecorder &recorder) {
                answer = searchTour(rules, TourOrder::FewestOnwardLookingAhead, recorder);
            }))
            return answer;
    }
    return {};
}

} // namespace lab

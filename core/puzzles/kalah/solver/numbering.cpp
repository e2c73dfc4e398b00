#include "core/puzzles/kalah/solver/numbering.h"

#include <algorithm>

namespace lab::kalah {

Numbering::Numbering(int houses, int mostSeeds) : houses_(houses), worth_(slotOf(0, mostSeeds + 2))
{
    // Pascal's triangle: a digit d at place p is worth C(d + p, p + 1).
    for (int digit = 1; digit <= mostSeeds + 1; ++digit) {
        PositionNumber worth = 1;
        for (int place = 0; place < 2 * houses; ++place) {
            worth = std::min(ceiling, worth + worth_[slotOf(place, digit - 1)]);
            worth_[slotOf(place, digit)] = worth;
        }
    }
}

} // namespace lab::kalah

#pragma once

#include "core/puzzles/kalah/solver/packed_rules.h"

namespace lab::kalah {

using PositionNumber = std::uint64_t;

/// Numbers the positions without gaps, those with fewer seeds first. The running sums of the houses are
/// the digits of a number in the combinatorial number system.
class Numbering {
public:
    /// Numbers are exact below this, and all others only say that they are not below it.
    static constexpr PositionNumber ceiling = PositionNumber{1} << 51U;

    Numbering(int houses, int mostSeeds);

    /// The opponent's row gives the low digits, and the mover's the high ones.
    PositionNumber of(Position position) const
    {
        const Row ownDigits = runningSums(position.own + static_cast<Row>(seedsOf(position.other)));
        return ofRow(position.other) + sumOfDigits(ownDigits, houses_);
    }

    /// Numbers single rows in the same way.
    PositionNumber ofRow(Row row) const { return sumOfDigits(runningSums(row), 0); }

    /// How many positions have fewer seeds than this.
    PositionNumber countBelow(int seeds) const { return worth_[slotOf((2 * houses_) - 1, seeds)]; }

private:
    static std::size_t slotOf(int place, int digit)
    {
        return (static_cast<std::size_t>(digit) * 2 * KalahBoard::mostHouses) +
               static_cast<std::size_t>(place);
    }

    PositionNumber sumOfDigits(Row digits, int firstPlace) const
    {
        PositionNumber sum = 0;
        for (House house = 0; house < houses_; ++house, digits >>= 8U)
            sum += worth_[slotOf(firstPlace + house, seedsAt(digits, 0))];
        return sum;
    }

    int houses_;
    std::vector<PositionNumber> worth_;
};

} // namespace lab::kalah

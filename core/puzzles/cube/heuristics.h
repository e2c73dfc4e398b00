#pragma once

#include "core/puzzles/cube/cube_formula.h"

namespace lab {

enum class Heuristic : std::uint8_t { Pattern, Manhattan, SafeManhattan, None, Formula };

/// One move, in cost units. The Manhattan sum divided by 4, 20 or 40 is then always whole, and a
/// formula has its thousandths.
inline constexpr Cost turnCost = 1000;

/// 0, 1 or 2 for the same face as its home, a neighbouring one or the opposite one, plus the
/// differences in row and column.
int manhattanShare(std::size_t place, std::size_t home);
int manhattanSum(Place cube);

/// A heuristic under one set of rules, in cost units.
class CubeEstimate {
public:
    /// The formula is for Heuristic::Formula, and must outlive this.
    CubeEstimate(Heuristic heuristic, CubeVariant rules, const CubeFormula *formula = nullptr);

    Cost operator()(Place cube) const
    {
        if (pattern_ != nullptr)
            return pattern_->of(cube) * turnCost;
        if (formula_ != nullptr)
            return (*formula_)(cube);
        return perShare_ == 0 ? 0 : manhattanSum(cube) * perShare_;
    }

private:
    const PatternDistances *pattern_ = nullptr;
    const CubeFormula *formula_ = nullptr;
    Cost perShare_ = 0;
};

} // namespace lab

#include "core/puzzles/knight/knight_formula.h"

#include "core/base/text.h"

#include <array>

namespace lab {

static_assert(Formula::largestValue * Formula::unit <= std::numeric_limits<std::int32_t>::max());

std::vector<Formula::Variable> KnightFormula::variables()
{
    return {{"dx", Text::tr("how many files away the goal is")},
            {"dy", Text::tr("how many ranks away the goal is")}};
}

Result<std::shared_ptr<const KnightFormula>> KnightFormula::tabulate(const Formula &formula, BoardSize size)
{
    if (std::max(size.width, size.height) > largestSide)
        return failure(
            fill(Text::tr("The board is too large for a formula: the limit is %1 a side."), largestSide),
            "formula");
    auto table = std::make_shared<KnightFormula>();
    table->text_ = formula.text();
    table->size_ = size;
    table->estimates_.reserve(size.area());
    for (int dy = 0; dy < size.height; ++dy) {
        for (int dx = 0; dx < size.width; ++dx) {
            const std::optional<Cost> estimate = formula.estimateAt(std::array{dx, dy});
            if (!estimate)
                return failure(formula.refusalAt(std::array{dx, dy}));
            table->estimates_.push_back(static_cast<std::int32_t>(*estimate));
        }
    }
    return table;
}

} // namespace lab

#include "core/formats/formula_table.h"

#include <array>

namespace lab {

Result<> FormulaTable::tabulate(const Formula &formula, QSize size, Cost costUnit)
{
    if (text_ == formula.text() && size_ == size)
        return {};
    std::vector<Cost> estimates;
    estimates.reserve(toSize(size.width()) * toSize(size.height()));
    for (int dy = 0; dy < size.height(); ++dy) {
        for (int dx = 0; dx < size.width(); ++dx) {
            const std::optional<Cost> estimate = formula.estimateAt(std::array{dx, dy}, costUnit);
            if (!estimate)
                return failure(formula.refusalAt(std::array{dx, dy}));
            estimates.push_back(*estimate);
        }
    }
    text_ = formula.text();
    size_ = size;
    estimates_ = std::make_shared<const std::vector<Cost>>(std::move(estimates));
    return {};
}

} // namespace lab

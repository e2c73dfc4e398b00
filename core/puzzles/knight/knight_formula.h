#pragma once

#include "core/formats/formula.h"
#include "core/model/square.h"

namespace lab {

/// A formula worked out for every dx and dy of a board, so that a search only looks it up.
class KnightFormula {
public:
    /// The table is made while the user waits.
    static constexpr int largestSide = 1000;
    static constexpr auto sample = "max(dx,dy)/2";

    static std::vector<Formula::Variable> variables();
    /// Fails at the first dx and dy for which the formula gives no estimate.
    static Result<std::shared_ptr<const KnightFormula>> tabulate(const Formula &formula, BoardSize size);

    bool isOf(const Formula &formula, BoardSize size) const
    {
        return text_ == formula.text() && size_ == size;
    }
    Cost between(Square from, Square to) const
    {
        return estimates_[indexOf(
            size_.placeOf({std::abs(from.file - to.file), std::abs(from.rank - to.rank)}))];
    }

private:
    QString text_;
    BoardSize size_;
    std::vector<std::int32_t> estimates_;
};

} // namespace lab

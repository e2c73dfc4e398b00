#pragma once

#include "core/base/text.h"
#include "core/formats/formula.h"

#include <QSize>

namespace lab {

/// A formula worked out for every dx and dy of a board, so that a search only looks it up. Copies are cheap.
class FormulaTable {
public:
    /// Does nothing if it holds that table already. Fails at the first dx and dy that give no estimate.
    Result<> tabulate(const Formula &formula, QSize size, Cost costUnit);

    bool isEmpty() const { return estimates_ == nullptr; }
    Cost at(int dx, int dy) const
    {
        return (*estimates_)[toSize((std::abs(dy) * size_.width()) + std::abs(dx))];
    }

private:
    QString text_;
    QSize size_;
    std::shared_ptr<const std::vector<Cost>> estimates_;
};

} // namespace lab

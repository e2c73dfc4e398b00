#pragma once

#include "core/base/result.h"

#include <functional>
#include <vector>

namespace lab {

struct ListedValue {
    int line = 0;
    QString text;
};

/// A value a line, or the column of a spreadsheet that has this heading. Comments are left out, and so is
/// what stands above the heading unless `isValue` says that it is more than a title.
Result<std::vector<ListedValue>> readColumn(const QString &text, const QString &heading, std::size_t mostRows,
                                            const std::function<bool(const QString &)> &isValue);

} // namespace lab

#pragma once

#include "core/base/result.h"

#include <functional>
#include <vector>

namespace lab {

struct ListedValue {
    int line = 0;
    QString text;
};

/// A value a line, or the column of a table that has this heading. A value is a row of moves, each a letter
/// with its marks, and `isValue` tells such text from a title. Only blank rows, comments, the heading and
/// titles are left out: any other line is returned for the caller to judge, or is an error.
Result<std::vector<ListedValue>> readColumn(const QString &text, const QString &heading, std::size_t mostRows,
                                            const std::function<bool(const QString &)> &isValue);

} // namespace lab

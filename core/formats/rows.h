#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace lab {

struct Row {
    int line = 0;
    /// Trimmed, and without the empty cells at the end.
    QStringList cells;

    QString cell(qsizetype index) const { return cells.value(index); }
};

struct Rows {
    std::vector<Row> rows;
    /// A space stands for any run of blanks.
    QChar separator;
};

/// Splits delimited text into rows, leaving out blank lines and comments. The separator is the one of
/// tab, semicolon, bar, comma and blanks under which most lines have a number as cell `numberCell`.
Result<Rows> splitRows(const QString &text, qsizetype numberCell, std::size_t mostRows);

/// A cell for a CSV file that any spreadsheet shows as the same text, and never runs as a formula.
QString csvText(const QString &text);

} // namespace lab

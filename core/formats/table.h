#pragma once

#include "core/formats/decimal.h"
#include "core/formats/rows.h"

namespace lab {

/// A table whose rows are some names and then a number, such as `from,to,cost`.
struct TableShape {
    /// For each column of names, the headings that it goes by: lower case, letters only.
    std::vector<QStringList> nameHeadings;
    /// The likeliest first.
    QStringList numberHeadings;
    bool numberRequired = false;
    /// A row as it should look, for messages.
    QString pattern;
    std::size_t mostRows = 0;
};

struct Table {
    /// The rows of data, their cells in the order of the shape. No name is empty.
    std::vector<Row> rows;
    /// For the numbers that could be read either way.
    std::optional<DecimalMark> mark;
};

/// Reads a table as people save it: with or without a header, under titles, its columns in any order.
/// A row that is neither data nor plainly a title is an error, so that nothing is dropped silently.
Result<Table> readTable(const QString &text, const TableShape &shape);

} // namespace lab

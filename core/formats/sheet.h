#pragma once

#include "core/formats/rows.h"

#include <optional>

// Tables of text whose columns are known by their headings, as spreadsheets save them.
namespace lab {

struct Sheet {
    /// Empty if no row looks like one.
    std::optional<Row> header;
    /// For each column that was asked for, where it stands.
    std::vector<std::optional<qsizetype>> columns;
    /// Below the header, without its repeats.
    std::vector<Row> rows;
    /// Titles, or data that has been sorted above the header. Only the caller can tell which.
    std::vector<Row> above;
    QChar separator;

    /// Empty if the sheet lacks that column.
    QString cell(const Row &row, std::size_t column) const { return row.cell(columns[column].value_or(-1)); }
};

/// Takes the separator and the row under which most columns are found. `headings` has the patterns of each
/// column, the best first. One must match all the letters and digits of a cell, in lower case; a number
/// before them and a remark in brackets do not count. Fails where two columns or two rows fit equally.
Result<Sheet> readSheet(const QString &text, const std::vector<QStringList> &headings, std::size_t mostRows);

/// Splits text into rows, leaving out blank ones. Any cell may begin with any character, so nothing is taken
/// for a comment, and a quoted cell keeps its line breaks.
Result<std::vector<Row>> splitCells(const QString &text, QChar separator, std::size_t mostRows);

/// The text that csvText was given, where a spreadsheet has kept the apostrophe or wrapped it as ="text".
QString withoutCsvGuard(const QString &cell);

/// Rows as a CSV file that Excel, too, knows to be UTF-8. The cells are already quoted.
QString csvFile(const std::vector<QStringList> &rows);

} // namespace lab

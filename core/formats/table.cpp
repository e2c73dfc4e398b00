#include "core/formats/table.h"

#include "core/base/text.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

#include <span>

namespace lab {
namespace {

using RowSpan = std::span<const Row>;

/// Where the columns stand in the file, and where its data begins.
struct Layout {
    std::vector<qsizetype> names;
    std::optional<qsizetype> number;
    /// The cells that a row may have.
    qsizetype width = 0;
    std::size_t firstRow = 0;
    QStringList header;
};

bool hasDigit(const QString &cell)
{
    return std::ranges::any_of(cell, [](QChar character) { return character.isDigit(); });
}

bool isAllHeadings(const Row &row, const TableShape &shape)
{
    QStringList known = shape.numberHeadings;
    for (const QStringList &headings : shape.nameHeadings)
        known += headings;
    return std::ranges::all_of(
        row.cells, [&](const QString &cell) { return cell.size() > 1 && known.contains(cell.toLower()); });
}

/// Whether a name of `row` comes again further down, which makes the row data and not a heading.
bool namesRecur(const Row &row, RowSpan below, const std::vector<qsizetype> &names)
{
    return std::ranges::any_of(below, [&](const Row &other) {
        return other.cells != row.cells && std::ranges::any_of(names, [&](qsizetype column) {
                   return !row.cell(column).isEmpty() && other.cells.contains(row.cell(column));
               });
    });
}

/// With no heading that says which column holds the number, the only other one with numbers in it.
Result<std::optional<qsizetype>> guessNumberColumn(const Row &header, RowSpan below, const Layout &layout,
                                                   const TableShape &shape)
{
    static const QStringList counters{"", "id", "no", "no.", "nr", "#", "index", "nomor"};
    std::optional<qsizetype> found;
    for (qsizetype column = 0; column < header.cells.size(); ++column) {
        if (std::ranges::count(layout.names, column) > 0 ||
            counters.contains(header.cells[column].toLower()) ||
            std::ranges::none_of(
                below, [&](const Row &row) { return looksLikeNumber(row.cell(column).section(u' ', 0, 0)); }))
            continue;
        if (found)
            return failureAt(header.line,
                             fill(Text::tr("Both %1 and %2 hold numbers. Rename the right one to %3."),
                                  quoted(header.cell(*found)), quoted(header.cell(column)),
                                  quoted(shape.numberHeadings.first())));
        found = column;
    }
    return found;
}

/// The layout under a header of known words, if there is one before the data.
Result<std::optional<Layout>> layoutFromHeader(RowSpan rows, const TableShape &shape)
{
    const auto nameCount = static_cast<qsizetype>(shape.nameHeadings.size());
    for (std::size_t index = 0; index < std::min<std::size_t>(rows.size(), 30); ++index) {
        const Row &row = rows[index];
        const RowSpan below = rows.subspan(index + 1);
        if (row.cells.size() < 2 || std::ranges::any_of(row.cells, looksLikeNumber))
            continue;
        Layout layout{.width = row.cells.size(), .firstRow = index + 1, .header = row.cells};
        for (const QStringList &headings : shape.nameHeadings) {
            if (const std::optional<qsizetype> column = findColumn(row, headings, layout.names))
                layout.names.push_back(*column);
        }
        if (std::ssize(layout.names) < nameCount) {
            if (isAllHeadings(row, shape) && !namesRecur(row, below, {0, 1}))
                return failureAt(row.line, fill(Text::tr("The header %1 lacks a column. A row is %2."),
                                                quoted(row.cells.join(u',')), shape.pattern));
            continue;
        }
        layout.number = findColumn(row, shape.numberHeadings, layout.names);
        if (layout.number)
            return layout;
        // Without a heading for the number, this might be an edge between nodes called "start" and "end".
        const auto isData = [&](const Row &above) {
            return namesRecur(above, rows.subspan(index), layout.names);
        };
        if (namesRecur(row, below, layout.names) || std::ranges::any_of(rows.first(index), isData))
            continue;
        return guessNumberColumn(row, below, layout, shape).map([&](std::optional<qsizetype> number) {
            layout.number = number || layout.width > nameCount ? number : layout.width++;
            return std::optional(layout);
        });
    }
    return std::nullopt;
}

/// The columns in their usual order, below any titles and headings in words that we do not know.
Layout layoutByPosition(RowSpan rows, const TableShape &shape)
{
    qsizetype margin = std::numeric_limits<qsizetype>::max();
    for (const Row &row : rows)
        margin = std::min(margin, std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin());
    Layout layout;
    while (layout.names.size() < shape.nameHeadings.size())
        layout.names.push_back(margin + std::ssize(layout.names));
    const qsizetype number = layout.names.back() + 1;
    layout.number = number;
    layout.width = number + 1;

    for (; layout.firstRow + 1 < rows.size() && layout.firstRow < 30; ++layout.firstRow) {
        const Row &row = rows[layout.firstRow];
        const RowSpan below = rows.subspan(layout.firstRow + 1);
        const bool lone = row.cells.size() == margin + 1;
        const bool wordsForNumber = row.cells.size() > number && !hasDigit(row.cell(number));
        if (!(lone || wordsForNumber) || namesRecur(row, below, layout.names))
            break;
    }
    return layout;
}

/// The rows of data, without the units that may stand under a header or the sum that may end a sheet.
RowSpan dataRows(RowSpan rows, const Layout &layout)
{
    static const QRegularExpression noName(R"(^[-–()\[\]]*$)");
    static const QStringList sums{"total", "sum", "jumlah"};
    const auto unnamed = [&](const Row &row) {
        return std::ranges::count_if(layout.names,
                                     [&](qsizetype column) { return row.cell(column).contains(noName); });
    };
    rows = rows.subspan(layout.firstRow);
    if (!rows.empty() && !layout.header.isEmpty() && unnamed(rows.front()) == std::ssize(layout.names) &&
        !hasDigit(rows.front().cells.join(u' ')))
        rows = rows.subspan(1);
    if (!rows.empty() && unnamed(rows.back()) > 0 && sums.contains(rows.back().cell(0).toLower()))
        rows = rows.first(rows.size() - 1);
    return rows;
}

std::optional<DecimalMark> markOf(const std::vector<Row> &rows, QChar separator)
{
    bool point = false;
    bool comma = false;
    bool anyComma = false;
    for (const Row &row : rows) {
        const std::optional<DecimalMark> mark = evidentMark(row.cells.last());
        point = point || mark == DecimalMark::Point;
        comma = comma || mark == DecimalMark::Comma;
        anyComma = anyComma || row.cells.last().contains(u',');
    }
    if (point != comma)
        return point ? DecimalMark::Point : DecimalMark::Comma;
    // Spreadsheets use semicolons where the comma is the decimal mark; a point there may group thousands.
    if (separator == u';')
        return anyComma && !point ? std::optional(DecimalMark::Comma) : std::nullopt;
    return anyComma ? std::nullopt : std::optional(DecimalMark::Point);
}

} // namespace

Result<Table> readTable(const QString &text, const TableShape &shape)
{
    const Result<Rows> split = splitRows(text, std::ssize(shape.nameHeadings), shape.mostRows);
    if (!split)
        return failure(split.error());
    const RowSpan rows = split->rows;
    const Result<std::optional<Layout>> headed = layoutFromHeader(rows, shape);
    if (!headed)
        return failure(headed.error());
    const Layout layout =
        *headed || rows.empty() ? headed->value_or(Layout()) : layoutByPosition(rows, shape);

    Table table;
    for (const Row &row : dataRows(rows, layout)) {
        if (row.cells == layout.header)
            continue;
        Row data{row.line, {}};
        for (const qsizetype column : layout.names)
            data.cells.append(row.cell(column));
        const bool nameMissing = data.cells.contains(QString());
        data.cells.append(layout.number ? row.cell(*layout.number) : QString());
        if (nameMissing || row.cells.size() > layout.width ||
            (shape.numberRequired && data.cells.last().isEmpty()))
            return failureAt(row.line, fill(row.cells.size() > layout.width
                                                ? Text::tr("%1 has too many cells. A row is %2.")
                                                : Text::tr("%1 lacks a cell. A row is %2."),
                                            quoted(row.cells.join(split->separator)), shape.pattern));
        if (table.rows.size() == shape.mostRows)
            return failureAt(row.line,
                             fill(Text::tr("There are too many rows: the limit is %1."), shape.mostRows));
        table.rows.push_back(std::move(data));
    }
    if (table.rows.empty())
        return failure(fill(Text::tr("There are no rows of data. A row is %1."), shape.pattern));
    table.mark = markOf(table.rows, split->separator);
    return table;
}

} // namespace lab

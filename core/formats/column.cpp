#include "core/formats/column.h"

#include "core/base/text.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

namespace lab {
namespace {

/// A spreadsheet saves one column with quotes, perhaps, and with empty cells after it.
QStringView bareColumnValue(QStringView line)
{
    line = line.trimmed();
    while (line.endsWith(u',') || line.endsWith(u';'))
        line.chop(1);
    if (line.size() > 1 && line.startsWith(u'"') && line.endsWith(u'"'))
        line = line.mid(1, line.size() - 2);
    const bool isRemark = line.startsWith(u'#') || line.startsWith(u"//") || line.startsWith(u"```");
    return isRemark ? QStringView() : line;
}

/// Rows with nothing in the column are left out, and so is the rule under a Markdown table's header.
std::vector<ListedValue> firstColumnOf(const Sheet &sheet)
{
    std::vector<ListedValue> values;
    for (const Row &row : sheet.rows) {
        const QString cell = sheet.cell(row, 0);
        if (!bareColumnValue(cell).isEmpty() && !cell.contains("---"))
            values.push_back({row.line, cell});
    }
    return values;
}

Result<std::vector<ListedValue>> valuesByLine(const QString &text, const QString &heading, int headerLine,
                                              std::size_t mostRows,
                                              const std::function<bool(const QString &)> &isValue)
{
    std::vector<ListedValue> values;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        QStringView value = bareColumnValue(line);
        // "Scrambles: week 3" is a title, but "Scramble 2: R U" is a value with a label.
        const bool isLabelled = value.startsWith(heading, Qt::CaseInsensitive);
        if (isLabelled)
            value = value.contains(u':') ? value.mid(value.indexOf(u':') + 1).trimmed() : QStringView();
        if (value.isEmpty() || ((isLabelled || number < headerLine) && !isValue(value.toString())))
            continue;
        if (values.size() == mostRows)
            return failureAt(number, fill(Text::tr("There are too many rows: the limit is %1."), mostRows));
        values.push_back({number, value.toString()});
    }
    return values;
}

} // namespace

Result<std::vector<ListedValue>> readColumn(const QString &text, const QString &heading, std::size_t mostRows,
                                            const std::function<bool(const QString &)> &isValue)
{
    const std::vector<QStringList> headings{{heading, heading + u's'}};
    constexpr std::size_t headLength = 4000;
    const QString head =
        text.left(text.size() > toInt(headLength) ? text.lastIndexOf(u'\n', headLength) + 1 : -1);
    const Row header = readSheet(head, headings, headLength).value_or(Sheet()).header.value_or(Row());
    Result<std::vector<ListedValue>> values =
        header.cells.size() > 1 ? readSheet(text, headings, mostRows).map(firstColumnOf)
                                : valuesByLine(text, heading, header.line, mostRows, isValue);
    if (values && values->empty())
        return failure(Text::tr("The file is empty."));
    return values;
}

} // namespace lab

#include "core/formats/column.h"

#include "core/base/text.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>
#include <QSet>

namespace lab {
namespace {

constexpr int mostTitlesAboveColumn = 30;
constexpr qsizetype longestColumnTitle = 2000;

/// A spreadsheet saves one column with quotes, perhaps, and with empty cells after it.
QString bareColumnValue(QStringView line)
{
    line = line.trimmed();
    while (line.endsWith(u',') || line.endsWith(u';') || line.endsWith(u'|'))
        line = line.chopped(1).trimmed();
    if (line.size() > 1 && line.startsWith(u'"') && line.endsWith(u'"'))
        line = line.mid(1, line.size() - 2).trimmed();
    return line.toString();
}

/// "#3" is a label, and "#N/A" a cell that a spreadsheet could not fill.
bool isColumnRemark(const QString &text)
{
    static const QRegularExpression remark(R"(^(?://|```|#(?![0-9]|N/A|[A-Z/0]+[!?])))");
    return text.contains(remark);
}

class ColumnReader {
public:
    ColumnReader(const QString &heading, std::size_t mostRows,
                 const std::function<bool(const QString &)> &isValue)
        : heading_(heading),
          mostRows_(mostRows),
          isValue_(isValue),
          headingForm_("^" + heading + "s?:?$", QRegularExpression::CaseInsensitiveOption),
          labelForm_("^(?:" + heading + R"((?!\p{L})\s*#?\s*[0-9]*|#[0-9]+)\s*[:.)]?\s*)",
                     QRegularExpression::CaseInsensitiveOption)
    {
    }

    Result<std::vector<ListedValue>> read(const QString &text)
    {
        const std::optional<Header> header = findHeader(text);
        const Result<> done = header && header->cells.size() > 1 ? readTable(text, *header)
                                                                 : readLines(text, header ? header->line : 0);
        if (!done)
            return failure(done.error());
        if (values_.empty())
            return failure(text.trimmed().isEmpty() ? Text::tr("The file is empty.")
                                                    : Text::tr("The file has only headings and comments."));
        return std::move(values_);
    }

private:
    struct Header : Row {
        QChar separator;
    };

    bool isHeading(const QString &cell) const { return cell.contains(headingForm_); }

    std::optional<Header> findHeader(const QString &text) const
    {
        const auto isData = [&](const QString &cell) { return cell.contains(u' ') && isValue_(cell); };
        int number = 0;
        int titles = 0;
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            ++number;
            if (bareColumnValue(line).isEmpty())
                continue;
            if (++titles > mostTitlesAboveColumn + 1 || line.size() > longestColumnTitle)
                break;
            for (const QChar separator : QStringView(u"\t;,|")) {
                const std::vector<Row> rows =
                    splitCells(line.toString(), separator, 1).value_or(std::vector<Row>());
                const QStringList cells = rows.empty() ? QStringList() : rows.front().cells;
                if (std::ranges::any_of(cells, [&](const QString &cell) { return isHeading(cell); }) &&
                    std::ranges::none_of(cells, isData))
                    return Header{{number, cells}, separator};
            }
        }
        return std::nullopt;
    }

    /// A title has several letters that no move has. A letter in it is a name only as in "Class B": after a
    /// first word with a capital, and not after another letter.
    bool isTitle(const QString &line) const
    {
        static const QRegularExpression word(R"(\p{L}+)");
        static const QRegularExpression numberOrColon("[0-9:]");
        if (line.size() > longestColumnTitle || labelForm_.match(line).captured().contains(numberOrColon))
            return false;
        QSet<QChar> otherLetters;
        const bool isCapitalised = !line.isEmpty() && line.front().isUpper();
        bool afterMove = true;
        for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
            if (isHeading(match.captured()))
                continue;
            const bool isMove = match.capturedLength() == 1 && isValue_(match.captured());
            if (isMove && (afterMove || !isCapitalised))
                return false;
            afterMove = isMove;
            for (const QChar letter : match.captured().toLower()) {
                if (otherLetters.size() < 3 && !isValue_(letter))
                    otherLetters.insert(letter);
            }
        }
        return otherLetters.size() == 3;
    }

    Result<> add(int line, const QString &value)
    {
        if (values_.size() == mostRows_)
            return failureAt(line,
                             fill(Text::tr("There are too many rows: the limit is %1."), grouped(mostRows_)));
        values_.push_back({line, value});
        return {};
    }

    tl::unexpected<Error> nothingIn(int line) const
    {
        return failureAt(line, fill(Text::tr("The %1 is missing here."), heading_));
    }

    Result<> readLines(const QString &text, int headerLine)
    {
        // A label alone on its line waits for the next one.
        int openLabel = 0;
        int number = 0;
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            ++number;
            const QString whole = bareColumnValue(line);
            if (whole.isEmpty() || isColumnRemark(whole) ||
                (isHeading(whole) && (values_.empty() || !whole.endsWith(u':'))))
                continue;
            const bool mayBeTitle =
                number < headerLine || (values_.empty() && whole.startsWith(heading_, Qt::CaseInsensitive));
            if (mayBeTitle && isTitle(whole))
                continue;
            const qsizetype label = labelForm_.match(whole).capturedLength();
            if (openLabel > 0 && label > 0)
                return nothingIn(openLabel);
            openLabel = label == whole.size() ? number : 0;
            if (Result<> added = openLabel > 0 ? Result<>() : add(number, whole.mid(label)); !added)
                return added;
        }
        return openLabel > 0 ? nothingIn(openLabel) : Result<>();
    }

    Result<> readTable(const QString &text, const Header &header)
    {
        const auto heads = [&](const QString &cell) { return isHeading(cell); };
        if (std::ranges::count_if(header.cells, heads) > 1)
            return failureAt(header.line, fill(Text::tr("Two columns are headed %1."), quoted(heading_)));
        const qsizetype column = std::ranges::find_if(header.cells, heads) - header.cells.begin();
        // There is room for a header or a comment with every row of data.
        const Result<std::vector<Row>> rows =
            splitCells(text, header.separator, (2 * mostRows_) + mostTitlesAboveColumn);
        if (!rows)
            return failure(rows.error());
        for (const Row &row : *rows) {
            if (Result<> taken = takeRow(row, header, column); !taken)
                return taken;
        }
        return {};
    }

    Result<> takeRow(const Row &row, const Header &header, qsizetype column)
    {
        static const QRegularExpression markdownRule(R"(^[-: ]*+$)");
        const QString whole = row.cells.join(u' ').trimmed();
        const QString cell = row.cell(column);
        const bool isRule =
            header.separator == u'|' && row.line == header.line + 1 && whole.contains(markdownRule);
        // A cell before the column may be anything, such as "# 3" in a column of numbers.
        const bool isRemark =
            isColumnRemark(row.cell(0)) && (column == 0 || cell.isEmpty() || row.line < header.line);
        if (row.cells == header.cells || isRule || isRemark)
            return {};
        if (row.line < header.line) {
            const bool isNumbered = row.cells.size() > 1 && row.cell(0).toInt() > 0;
            if (!isNumbered && isTitle(whole))
                return {};
            return failureAt(
                row.line,
                fill(Text::tr(
                         "%1 stands above the header, and may be data. Move it below, or put # before it."),
                     quoted(whole)));
        }
        if (row.cells.size() > header.cells.size())
            return failureAt(row.line, Text::tr("This row has more cells than the header."));
        return cell.isEmpty() ? nothingIn(row.line) : add(row.line, cell);
    }

    QString heading_;
    std::size_t mostRows_;
    const std::function<bool(const QString &)> &isValue_;
    QRegularExpression headingForm_;
    /// "Scramble 2:" or "#2".
    QRegularExpression labelForm_;
    std::vector<ListedValue> values_;
};

} // namespace

Result<std::vector<ListedValue>> readColumn(const QString &text, const QString &heading, std::size_t mostRows,
                                            const std::function<bool(const QString &)> &isValue)
{
    static const QRegularExpression json("^(?:\\{|\\[[\\s\\[0-9,]*+[{\"])");
    if (const QString start = text.left(longestColumnTitle).trimmed(); start.contains(json))
        return failure(fill(
            Text::tr(
                "This is JSON, such as a timer's backup, and not a list. Export it as CSV with a column headed %1, or as text with one a line."),
            quoted(heading)));
    return ColumnReader(heading, mostRows, isValue).read(text);
}

} // namespace lab

#include "core/formats/sheet.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

namespace lab {
namespace {

using HeadingPatterns = std::vector<std::vector<QRegularExpression>>;

/// "2. Cost (km)" as "costkm", or without its remark as "cost".
QString headingKey(const QString &cell, bool withRemark)
{
    static const QRegularExpression remark(R"(\([^()]*\)|\[[^\[\]]*\])");
    static const QRegularExpression separator(R"([\t;,|])");
    static const QRegularExpression rest(R"(^\s*\d+[.)]|[^\p{L}\p{N}])");
    constexpr qsizetype longestHeading = 200;
    if (cell.isEmpty() || cell.size() > longestHeading)
        return {};
    QString whole = normalised(cell, QString::NormalizationForm_KC).toLower();
    QString bare = QString(whole).remove(remark);
    // Several headings, split by the wrong separator.
    return bare.contains(separator) ? QString() : (withRemark ? whole : bare).remove(rest);
}

/// The cells that match the best pattern that any of them matches.
std::vector<qsizetype> cellsHeaded(const QStringList &keys, const std::vector<QRegularExpression> &patterns)
{
    std::vector<qsizetype> found;
    for (auto pattern = patterns.begin(); pattern != patterns.end() && found.empty(); ++pattern) {
        for (qsizetype cell = 0; cell < keys.size(); ++cell) {
            if (!keys[cell].isEmpty() && keys[cell].contains(*pattern))
                found.push_back(cell);
        }
    }
    return found;
}

struct HeaderFit {
    std::size_t row = 0;
    /// For each column that is asked for, the cells that could head it.
    std::vector<std::vector<qsizetype>> cells;
    int found = 0;
    /// A later row that fits as well, and is no copy.
    std::optional<std::size_t> rival;
};

HeaderFit fitAsHeader(const Row &row, const HeadingPatterns &patterns)
{
    HeaderFit fit{.cells = std::vector<std::vector<qsizetype>>(patterns.size())};
    QStringList before;
    for (const bool withRemark : {true, false}) {
        QStringList keys;
        for (const QString &cell : row.cells)
            keys.append(headingKey(cell, withRemark));
        for (std::size_t column = 0; column < patterns.size() && keys != before; ++column) {
            if (!fit.cells[column].empty())
                continue;
            fit.cells[column] = cellsHeaded(keys, patterns[column]);
            fit.found += fit.cells[column].empty() ? 0 : 1;
        }
        before = keys;
    }
    return fit;
}

bool repeatsHeader(const Row &row, const Row &header)
{
    return std::ranges::equal(row.cells, header.cells, [](const QString &cell, const QString &heading) {
        return cell.compare(heading, Qt::CaseInsensitive) == 0;
    });
}

HeaderFit bestHeaderAmong(const std::vector<Row> &rows, const HeadingPatterns &patterns)
{
    constexpr std::size_t mostSearched = 2000;
    HeaderFit best;
    for (std::size_t index = 0; index < std::min(rows.size(), mostSearched); ++index) {
        HeaderFit fit = fitAsHeader(rows[index], patterns);
        fit.row = index;
        const bool ties =
            fit.found > 0 && fit.found == best.found && !repeatsHeader(rows[index], rows[best.row]);
        // A title may be a word such as "Students", with the header right below it.
        if (fit.found > best.found || (ties && index == best.row + 1 && rows[best.row].cells.size() == 1))
            best = fit;
        else if (ties && !best.rival)
            best.rival = index;
    }
    return best;
}

Result<Sheet> sheetUnder(const HeaderFit &fit, const std::vector<Row> &rows, QChar separator)
{
    const Row &header = rows[fit.row];
    if (fit.rival)
        return failureAt(
            rows[*fit.rival].line,
            fill(Text::tr("This looks like a header, and so does line %1. Keep one of them."), header.line));
    Sheet sheet{
        .header = header, .above = {rows.begin(), rows.begin() + toInt(fit.row)}, .separator = separator};
    for (const std::vector<qsizetype> &cells : fit.cells) {
        if (cells.size() > 1)
            return failureAt(
                header.line,
                fill(Text::tr("The headings %1 and %2 mean the same. Rename the one that is not to be read."),
                     quoted(header.cell(cells[0])), quoted(header.cell(cells[1]))));
        sheet.columns.push_back(cells.empty() ? std::nullopt : std::optional(cells.front()));
    }
    // Sheets that were pasted together repeat their header, and one from a message keeps its fence.
    for (std::size_t index = fit.row + 1; index < rows.size(); ++index) {
        if (!repeatsHeader(rows[index], header) && rows[index].cells != QStringList{"```"})
            sheet.rows.push_back(rows[index]);
    }
    return sheet;
}

} // namespace

Result<Sheet> readSheet(const QString &text, const std::vector<QStringList> &headings, std::size_t mostRows)
{
    HeadingPatterns patterns;
    for (const QStringList &column : headings) {
        patterns.emplace_back();
        for (const QString &pattern : column)
            patterns.back().emplace_back(QRegularExpression::anchoredPattern(pattern));
    }
    Result<Sheet> best = Sheet{.columns = std::vector<std::optional<qsizetype>>(headings.size())};
    int mostFound = 0;
    for (const QChar separator : QStringView(u"\t;,|")) {
        const Result<std::vector<Row>> rows = splitCells(text, separator, mostRows);
        if (!rows && mostFound == 0)
            best = failure(rows.error());
        if (const HeaderFit fit = rows ? bestHeaderAmong(*rows, patterns) : HeaderFit();
            fit.found > mostFound) {
            mostFound = fit.found;
            best = sheetUnder(fit, *rows, separator);
        }
    }
    return best;
}

QString withoutCsvGuard(const QString &cell)
{
    static const QRegularExpression guarded(R"re(^(?:['’‘]([-=+@\d].*)|="(.*)")$)re",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = guarded.match(cell);
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()) : cell;
}

QString csvFile(const std::vector<QStringList> &rows)
{
    QString text(u'\uFEFF');
    for (const QStringList &row : rows)
        text += row.join(u',') + u'\n';
    return text;
}

} // namespace lab

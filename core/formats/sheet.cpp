#include "core/formats/sheet.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

namespace lab {
namespace {

std::optional<qsizetype> findHeading(const Row &row, const QStringList &headings,
                                     const std::vector<qsizetype> &taken, bool whole)
{
    static const QRegularExpression notWord(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    for (const QString &heading : headings) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const QStringList words = row.cells[column]
                                          .normalized(QString::NormalizationForm_KC)
                                          .split(notWord, Qt::SkipEmptyParts);
            const bool matches = whole ? words.join(QString()).toLower() == heading
                                       : heading.size() > 1 && words.contains(heading, Qt::CaseInsensitive);
            if (matches && std::ranges::count(taken, column) == 0)
                return column;
        }
    }
    return std::nullopt;
}

struct HeaderFit {
    /// Two for each whole heading, and one for each that is only a word of its cell.
    int score = 0;
    std::vector<std::optional<qsizetype>> columns;
};

HeaderFit fitAsHeader(const Row &row, const std::vector<QStringList> &headings)
{
    HeaderFit fit{0, std::vector<std::optional<qsizetype>>(headings.size())};
    std::vector<qsizetype> taken;
    for (const bool whole : {true, false}) {
        for (std::size_t column = 0; column < headings.size(); ++column) {
            const std::optional<qsizetype> found =
                fit.columns[column] ? std::nullopt : findHeading(row, headings[column], taken, whole);
            if (!found)
                continue;
            fit.columns[column] = found;
            taken.push_back(*found);
            fit.score += whole ? 2 : 1;
        }
    }
    return fit;
}

/// A spreadsheet saves one column with a heading, and perhaps with quotes and empty cells after it.
QStringView bareColumnValue(QStringView line, const QString &heading)
{
    line = line.trimmed();
    while (line.endsWith(u',') || line.endsWith(u';'))
        line.chop(1);
    if (line.size() > 1 && line.startsWith(u'"') && line.endsWith(u'"'))
        line = line.mid(1, line.size() - 2);
    const bool skipped = line.startsWith(u'#') || line.startsWith(u"//") || line.startsWith(u"```") ||
                         line.startsWith(heading, Qt::CaseInsensitive);
    return skipped ? QStringView() : line;
}

} // namespace

std::optional<qsizetype> findColumn(const Row &row, const QStringList &headings,
                                    const std::vector<qsizetype> &taken)
{
    const std::optional<qsizetype> whole = findHeading(row, headings, taken, true);
    return whole ? whole : findHeading(row, headings, taken, false);
}

Result<Sheet> readSheet(const QString &text, const std::vector<QStringList> &headings, std::size_t mostRows)
{
    constexpr std::size_t mostTitles = 30;
    Sheet best{{}, std::vector<std::optional<qsizetype>>(headings.size()), {}};
    int bestScore = 1;
    std::optional<Error> fault;
    for (const QChar separator : QStringView(u"\t;,|")) {
        const Result<std::vector<Row>> rows = splitCells(text, separator, mostRows);
        if (!rows) {
            fault = rows.error();
            continue;
        }
        for (std::size_t index = 0; index < std::min(rows->size(), mostTitles); ++index) {
            if (const HeaderFit fit = fitAsHeader((*rows)[index], headings); fit.score > bestScore) {
                bestScore = fit.score;
                best = {(*rows)[index], fit.columns, {rows->begin() + toInt(index) + 1, rows->end()}};
            }
        }
    }
    if (!best.header && fault)
        return failure(*fault);
    // Sheets that were pasted together repeat their header, and one from a message keeps its fence.
    if (best.header)
        std::erase_if(best.rows, [cells = best.header->cells](const Row &row) {
            return row.cells == cells || row.cells == QStringList{"```"};
        });
    return best;
}

Result<std::vector<ListedValue>> readColumn(const QString &text, const QString &heading, std::size_t mostRows)
{
    std::vector<ListedValue> values;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QStringView value = bareColumnValue(line, heading);
        if (value.isEmpty())
            continue;
        if (values.size() == mostRows)
            return failureAt(number, fill(Text::tr("There are too many rows: the limit is %1."), mostRows));
        values.push_back({number, value.toString()});
    }
    if (values.empty())
        return failure(Text::tr("The file is empty."));
    return values;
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

#include "core/formats/sheet.h"

#include "core/base/text.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

namespace lab {
namespace {

/// A cell of a row that may be the header.
struct HeaderCell {
    QStringList words;
    /// In lower case.
    QString joined;
};

std::vector<HeaderCell> headerCellsOf(const Row &row)
{
    static const QRegularExpression notWord(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    constexpr qsizetype longestHeading = 500;
    std::vector<HeaderCell> cells;
    for (const QString &cell : row.cells) {
        const QStringList words = normalised(cell.left(longestHeading), QString::NormalizationForm_KC)
                                      .split(notWord, Qt::SkipEmptyParts);
        cells.push_back({words, words.join(QString()).toLower()});
    }
    return cells;
}

std::optional<qsizetype> findHeading(const std::vector<HeaderCell> &cells, const QStringList &headings,
                                     const std::vector<qsizetype> &taken, bool whole)
{
    for (const QString &heading : headings) {
        for (qsizetype column = 0; column < std::ssize(cells); ++column) {
            const HeaderCell &cell = cells[toSize(column)];
            const bool matches =
                whole ? cell.joined == heading
                      : heading.size() > 1 && cell.words.contains(heading, Qt::CaseInsensitive);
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
    const std::vector<HeaderCell> cells = headerCellsOf(row);
    std::vector<qsizetype> taken;
    for (const bool whole : {true, false}) {
        for (std::size_t column = 0; column < headings.size(); ++column) {
            const std::optional<qsizetype> found =
                fit.columns[column] ? std::nullopt : findHeading(cells, headings[column], taken, whole);
            if (!found)
                continue;
            fit.columns[column] = found;
            taken.push_back(*found);
            fit.score += whole ? 2 : 1;
        }
    }
    return fit;
}

} // namespace

std::optional<qsizetype> findColumn(const Row &row, const QStringList &headings,
                                    const std::vector<qsizetype> &taken)
{
    const std::vector<HeaderCell> cells = headerCellsOf(row);
    const std::optional<qsizetype> whole = findHeading(cells, headings, taken, true);
    return whole ? whole : findHeading(cells, headings, taken, false);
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

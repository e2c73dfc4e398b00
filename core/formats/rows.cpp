#include "core/formats/rows.h"

#include "core/base/text.h"
#include "core/formats/decimal.h"
#include "core/formats/sheet.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

namespace lab {
namespace {

class RowScanner {
public:
    /// A typed file may have comments and curly quotes around its cells. In a saved one those are content.
    enum class Origin : std::uint8_t { Typed, Saved };

    RowScanner(QStringView text, QChar separator, Origin origin = Origin::Typed)
        : text_(text), separator_(separator), typed_(origin == Origin::Typed)
    {
    }

    bool atEnd() const { return at_ >= text_.size(); }

    /// The next line's cells; none for a blank line or a comment.
    Result<Row> next()
    {
        constexpr qsizetype mostCells = 1000;
        Row row{line_, {}};
        skipBlanks();
        const bool comment = typed_ && atComment();
        while (!comment && !atLineEnd() && !(typed_ && text_.mid(at_).startsWith(u"# "))) {
            const Result<QString> cell = atOpeningQuote() ? quotedCell() : plainCell();
            if (!cell)
                return failure(cell.error());
            if (row.cells.size() == mostCells && !cell->isEmpty())
                return failureAt(row.line,
                                 fill(Text::tr("There are too many columns: the limit is %1."), mostCells));
            if (row.cells.size() < mostCells)
                row.cells.append(typed_ ? cell->simplified() : cell->trimmed());
            if (!atLineEnd() && text_[at_] == separator_)
                ++at_;
            skipBlanks();
        }
        while (!atLineEnd())
            ++at_;
        ++at_;
        ++line_;
        while (!row.cells.isEmpty() && row.cells.last().isEmpty())
            row.cells.removeLast();
        return row;
    }

private:
    static bool isQuote(QChar character)
    {
        return character == u'"' || character == u'“' || character == u'”';
    }
    bool atOpeningQuote() const
    {
        if (typed_ || text_[at_] != u'“')
            return typed_ ? isQuote(text_[at_]) : text_[at_] == u'"';
        // Curly quotes that a word processor has put around a whole cell, and not around a nickname in it.
        const QStringView line = text_.mid(at_, text_.indexOf(u'\n', at_) - at_);
        const qsizetype close = line.indexOf(u'”');
        return close > 0 && (close + 1 == line.size() || line[close + 1] == separator_);
    }

    bool atLineEnd() const { return atEnd() || text_[at_] == u'\n'; }
    bool atSeparator() const
    {
        return text_[at_] == separator_ || (separator_ == u' ' && text_[at_].isSpace());
    }

    bool atComment() const
    {
        static const QRegularExpression spreadsheetError("^#(N/A|[A-Z/0]+[!?])");
        const QStringView rest = text_.mid(at_, 12);
        return rest.startsWith(u"//") || rest.startsWith(u"% ") || rest.startsWith(u"```") ||
               (rest.startsWith(u'#') && !rest.toString().contains(spreadsheetError));
    }

    void skipBlanks()
    {
        while (!atLineEnd() && text_[at_].isSpace() && (separator_ == u' ' || text_[at_] != separator_))
            ++at_;
    }

    Result<QString> plainCell()
    {
        const qsizetype begin = at_;
        // "Room # 4" is a name, but "12 # far" is a number and a comment.
        const auto atRemark = [&] {
            return typed_ && text_[at_] == u' ' &&
                   (text_.mid(at_).startsWith(u"  # ") ||
                    (text_.mid(at_).startsWith(u" # ") && at_ > begin && text_[at_ - 1].isDigit()));
        };
        while (!atLineEnd() && !atSeparator() && !atRemark())
            ++at_;
        return text_.mid(begin, at_ - begin).toString();
    }

    Result<QString> quotedCell()
    {
        const int firstLine = line_;
        const bool curly = text_[at_] != u'"';
        QString cell;
        for (++at_; !atEnd(); ++at_) {
            const QChar character = text_[at_];
            if (character == u'"' && text_.mid(at_ + 1).startsWith(u'"')) {
                ++at_;
            } else if (character == u'"' || (curly && isQuote(character))) {
                ++at_;
                return plainCell().map([&](const QString &tail) { return cell + tail; });
            }
            line_ += character == u'\n' ? 1 : 0;
            cell += character;
        }
        return failureAt(firstLine, Text::tr("A quotation mark is opened here and never closed."));
    }

    QStringView text_;
    QChar separator_;
    bool typed_;
    qsizetype at_ = 0;
    int line_ = 1;
};

struct SeparatorFit {
    int score = 0;
    bool lastRowFits = false;
};

SeparatorFit fitOf(QStringView text, QChar separator, qsizetype numberCell)
{
    static const QRegularExpression otherSeparator("[,;|]");
    const auto holdsSeparator = [](const QString &cell) {
        return cell.contains(otherSeparator) && !looksLikeNumber(cell);
    };
    SeparatorFit fit;
    RowScanner scanner(text, separator);
    for (int sampled = 0; sampled < 200 && !scanner.atEnd();) {
        const Result<Row> row = scanner.next();
        // A quotation that opens right after this separator is evidence for it, and the reader will name the
        // fault.
        if (!row)
            return {fit.score + 2, false};
        if (row->cells.isEmpty())
            continue;
        ++sampled;
        fit.lastRowFits =
            row->cells.size() >= 2 && (separator != u' ' || std::ranges::none_of(row->cells, holdsSeparator));
        if (fit.lastRowFits)
            fit.score += looksLikeNumber(row->cell(numberCell)) ? 2 : 1;
    }
    return fit;
}

QChar guessSeparator(QStringView text, qsizetype numberCell)
{
    QChar best = u' ';
    int bestScore = 0;
    for (const QChar separator : QStringView(u"\t;|, ")) {
        // Any title has blanks in it, so blanks must also split the rows that come after the titles.
        const SeparatorFit fit = fitOf(text, separator, numberCell);
        if (fit.score > bestScore && (separator != u' ' || fit.lastRowFits)) {
            best = separator;
            bestScore = fit.score;
        }
    }
    return best;
}

} // namespace

Result<Rows> splitRows(const QString &text, qsizetype numberCell, std::size_t mostRows)
{
    static const QRegularExpression excelHint(R"re(^"?sep=(.)"?\n)re",
                                              QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch hint = excelHint.match(text.left(10));
    Rows table{{},
               hint.hasMatch() ? hint.captured(1).front()
                               : guessSeparator(QStringView(text).left(1 << 20), numberCell)};
    RowScanner scanner(text, table.separator);
    while (!scanner.atEnd()) {
        Result<Row> row = scanner.next();
        if (!row)
            return failure(row.error());
        if (row->cells.isEmpty() || (row->line == 1 && hint.hasMatch()))
            continue;
        // A little over, for the header and titles; the caller holds the rows of data to the limit itself.
        if (table.rows.size() > mostRows + 100)
            return failureAt(row->line,
                             fill(Text::tr("There are too many rows: the limit is %1."), mostRows));
        table.rows.push_back(std::move(*row));
    }
    return table;
}

Result<std::vector<Row>> splitCells(const QString &text, QChar separator, std::size_t mostRows)
{
    std::vector<Row> rows;
    for (RowScanner scanner(text, separator, RowScanner::Origin::Saved); !scanner.atEnd();) {
        Result<Row> row = scanner.next();
        if (!row)
            return failure(row.error());
        if (row->cells.isEmpty())
            continue;
        if (rows.size() == mostRows)
            return failureAt(row->line,
                             fill(Text::tr("There are too many rows: the limit is %1."), mostRows));
        rows.push_back(std::move(*row));
    }
    return rows;
}

QString csvText(const QString &text)
{
    static const QRegularExpression needsQuotes(R"([",;\n\t]|^\s|\s$)");
    QString cell = !text.isEmpty() && QStringView(u"=+-@\t").contains(text.front()) ? u'\'' + text : text;
    return cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

} // namespace lab

#include "core/puzzles/tiles/board_text.h"

#include "core/formats/text_file.h"
#include "core/model/option.h"

#include <QRegularExpression>

namespace lab::tiles {
namespace {

constexpr qsizetype longestLine = 1000;
/// With room for empty cells around a board, and for a row that gives its size.
constexpr qsizetype mostRows = 60;

using Rows = QList<QStringList>;

QStringView withoutComment(QStringView line)
{
    // "#N/A" and its like are cells that a spreadsheet could not fill.
    static const QRegularExpression comment(
        R"(#(?!N/A|DIV/0!|REF!|VALUE!|NAME\?|NUM!|NULL!)|^\s*(//|```|sep=.\s*$))");
    const qsizetype start = line.size() > longestLine ? line.indexOf(u'#') : line.indexOf(comment);
    return start < 0 ? line : line.left(start);
}

bool isRuling(const QString &line)
{
    static const QRegularExpression ruling(R"(^(?=.*[-=+─-╿]{3})[-=+|:\s─-╿]*$)");
    return line.contains(ruling);
}

bool isBlankMark(const QString &cell)
{
    static const QRegularExpression mark(R"(^(?:_+|[-–—−]+|0+|[xX*.·□])$)");
    return cell.contains(mark);
}

/// An empty string stands for an empty cell.
QStringList cellsOf(QString row)
{
    static const QRegularExpression separator(R"([,;|│║\t])");
    static const QRegularExpression wrapping(R"([\[({"'“”‘’]|(?<=[0-9])\.0+(?![0-9]))");
    QStringList cells;
    for (const QString &part : row.remove(wrapping).split(separator))
        cells += part.simplified().split(u' ');
    return cells;
}

bool holdsSomething(const QStringList &cells)
{
    return !std::ranges::all_of(cells, &QString::isEmpty);
}

/// A program that prints spaces for the blank leaves a gap in line with a column of the other rows.
void markGap(QStringList &lines)
{
    static const QRegularExpression word(R"(\S+)");
    static const QRegularExpression other(R"([^0-9 ]|\b0)");
    const auto width = [](const QString &line) { return line.simplified().count(u' ') + 1; };
    if (lines.size() < 2 || lines.join(u' ').contains(other))
        return;
    QString &gapped = *std::ranges::min_element(lines, {}, width);
    const QString full = std::ranges::max(lines, {}, width);
    QList<qsizetype> gaps;
    for (const QRegularExpressionMatch &cell : word.globalMatch(full)) {
        if (gapped.mid(cell.capturedStart(), cell.capturedLength()).trimmed().isEmpty())
            gaps.append(cell.capturedStart());
    }
    // Nothing shows whether a row that just ends early has its blank at the end.
    if (width(gapped) + 1 == width(full) && gaps.size() == 1 && gaps.front() < gapped.size())
        gapped[gaps.front()] = u'_';
}

Result<Rows> rowsOf(const QString &text)
{
    static const QRegularExpression rowEnd(R"(/(?!A|0!)|[\])}][\s\])}]*,?)");
    static const QRegularExpression rowMark("[;|]");
    static const QRegularExpression twoCells(R"([^\s,;|][\s,]+[^\s,;|])");
    QStringList lines;
    for (const QStringView whole : QStringView(text).tokenize(u'\n')) {
        const QStringView line = withoutComment(whole);
        if (line.size() > longestLine || lines.size() > mostRows)
            return failure(Text::tr(
                "This is more than one board, which has at most 5 rows of 5 cells. For a list of boards, use --batch."));
        if (!line.trimmed().isEmpty() && !isRuling(line.toString()) &&
            holdsSomething(cellsOf(line.toString())))
            lines.append(line.toString());
    }
    markGap(lines);
    Rows rows;
    for (QString &line : lines) {
        // Semicolons and bars part the rows if something else parts the cells.
        if (line.contains(twoCells))
            line.replace(rowMark, "/");
        for (const QString &row : line.split(rowEnd)) {
            if (const QStringList cells = cellsOf(row); holdsSomething(cells))
                rows.append(cells);
        }
    }
    return rows;
}

QStringList flattened(const Rows &rows)
{
    QStringList cells;
    for (const QStringList &row : rows)
        cells += row;
    return cells;
}

std::optional<Shape> squareOf(qsizetype cells)
{
    for (std::uint8_t side = shortestSide; side <= longestSide; ++side) {
        if (const Shape square{side, side}; square.cells() == toSize(cells))
            return square;
    }
    return std::nullopt;
}

bool isRectangle(const Rows &rows)
{
    return std::ranges::all_of(rows,
                               [&](const QStringList &row) { return row.size() == rows.front().size(); });
}

/// Drops the empty cells, unless one of them is the blank. A spreadsheet may add empty columns at both sides.
Rows withoutPadding(Rows rows, Shape usual)
{
    const auto isEmptyAt = [&](qsizetype column) {
        return std::ranges::all_of(rows, [&](const QStringList &row) {
            return row.value(column < 0 ? row.size() - 1 : column).isEmpty();
        });
    };
    Rows bare = rows;
    for (QStringList &row : bare)
        row.removeAll(QString());
    const QStringList filled = flattened(bare);
    if (std::ranges::any_of(filled, isBlankMark))
        return bare;
    if (rows.size() == 1) {
        const qsizetype cells = rows.front().size();
        return cells == filled.size() + 1 && (squareOf(cells) || toSize(cells) == usual.cells()) ? rows
                                                                                                 : bare;
    }
    for (const qsizetype side : {0, -1}) {
        while (isEmptyAt(side)) {
            for (QStringList &row : rows)
                row.removeAt(side < 0 ? row.size() - 1 : 0);
        }
    }
    return isRectangle(rows) || !isRectangle(bare) ? rows : bare;
}

/// "123/4_6/758" needs no blanks, since each of its tiles is one digit.
Rows withDigitsApart(Rows rows)
{
    static const QRegularExpression digits("^[-0-9_xX*.]{2,}$");
    const auto isRun = [](const QStringList &row) { return row.size() == 1 && row.front().contains(digits); };
    if (std::ranges::all_of(rows, isRun) && flattened(rows).join(QString()).size() <= 10) {
        for (QStringList &row : rows)
            row = row.front().split(QString(), Qt::SkipEmptyParts);
    }
    return rows;
}

Result<Shape> shapeOf(const Rows &rows, bool rowsAreMarked, Shape usual)
{
    const qsizetype cells = flattened(rows).size();
    const qsizetype width = rows.front().size();
    const auto fits = [](qsizetype side) {
        return toSize(side) >= shortestSide && toSize(side) <= longestSide;
    };
    if (isRectangle(rows) && fits(width) && fits(rows.size()))
        return Shape{static_cast<std::uint8_t>(width), static_cast<std::uint8_t>(rows.size())};
    if (const std::optional<Shape> square = squareOf(cells); square && (!rowsAreMarked || rows.size() == 1))
        return *square;
    const bool inLine = rows.size() == 1 || cells == rows.size();
    if (inLine && toSize(cells) == usual.cells())
        return usual;
    if (inLine && toSize(cells) > mostCells)
        return failure(fill(Text::tr("There are %1 cells: the limit is 25, in 5 rows of 5."), cells));
    if (inLine)
        return failure(Text::tr(
            "%n cell(s) cannot make a square board. If none is missing or extra, put / between the rows.",
            nullptr, toInt(cells)));
    if (isRectangle(rows))
        return failure(fill(
            Text::tr(
                "The board is %1 wide and %2 high: the limit is 5 each way. For a list of boards, use --batch."),
            width, rows.size()));
    const auto alike = [&](const QStringList &row) {
        return std::ranges::count(rows, row.size(), &QStringList::size);
    };
    const qsizetype usualWidth = std::ranges::max(rows, {}, alike).size();
    const auto odd =
        std::ranges::find_if(rows, [&](const QStringList &row) { return row.size() != usualWidth; });
    return failure(fill(Text::tr("Row %1, %2, has %n cell(s), and another has %3. Write the blank as _.",
                                 nullptr, toInt(odd->size())),
                        odd - rows.begin() + 1, quoted(odd->join(u' ')), usualWidth));
}

Result<Board> boardOf(const QStringList &cells, Shape shape)
{
    std::vector<Tile> tiles;
    for (const QString &cell : cells) {
        const std::size_t number = cell.toULongLong();
        if (cell.isEmpty() || isBlankMark(cell) || number == shape.cells())
            tiles.push_back(blankTile);
        else if (number > 0 && number < shape.cells())
            tiles.push_back(static_cast<Tile>(number));
        else
            return failure(fill(Text::tr("%1 is no tile of a %2 board, which has 1 to %3 and the blank."),
                                quoted(cell), shapeText(shape), shape.cells() - 1));
    }
    Tile missing = 0;
    while (std::ranges::count(tiles, missing) > 0)
        ++missing;
    const auto repeated =
        std::ranges::find_if(tiles, [&](Tile tile) { return std::ranges::count(tiles, tile) > 1; });
    if (repeated == tiles.end())
        return Board(shape, tiles);
    if (*repeated == blankTile)
        return failure(fill(Text::tr("There is more than one blank, and tile %1 is missing."), missing));
    if (missing == blankTile)
        return failure(
            fill(Text::tr("Tile %1 is there more than once, and the blank is missing."), *repeated));
    return failure(
        fill(Text::tr("Tile %1 is there more than once, and tile %2 is missing."), *repeated, missing));
}

Result<Board> boardOfRows(const Rows &written, bool rowsAreMarked, Shape usual)
{
    static const QRegularExpression number("^[0-9]*$");
    const Rows rows = withDigitsApart(withoutPadding(written, usual));
    const QStringList cells = flattened(rows);
    for (const QString &cell : cells) {
        if (!cell.contains(number) && !isBlankMark(cell))
            return failure(
                fill(Text::tr("%1 is neither a tile's number nor the blank, which is _, 0, - or x."),
                     quoted(cell)));
    }
    return shapeOf(rows, rowsAreMarked, usual).and_then([&](Shape shape) { return boardOf(cells, shape); });
}

/// Whether the row gives the board's size, as "3" or "3 3" above it does.
bool isSizeOf(QStringList row, Shape shape)
{
    row.removeAll(QString());
    const QString width = QString::number(shape.width);
    const QString height = QString::number(shape.height);
    return row == QStringList{width, height} || row == QStringList{height, width} ||
           (row == QStringList(width) && width == height);
}

/// The line without so many cells at its ends; empty unless a square board is left.
QString middleOf(const QString &line, std::pair<int, int> ends)
{
    const QStringList cells = cellsOf(line.trimmed());
    const qsizetype kept = cells.size() - ends.first - ends.second;
    return squareOf(kept) ? cells.mid(ends.first, kept).join(u',') : QString();
}

bool isBoard(const QString &text)
{
    return parseBoard(text).has_value();
}

Result<> dropOuterColumns(std::vector<ListedValue> &lines)
{
    constexpr std::size_t linesToJudgeBy = 20;
    const std::span<const ListedValue> sample(lines.data(), std::min(lines.size(), linesToJudgeBy));
    if (std::ranges::any_of(sample, isBoard, &ListedValue::text))
        return {};
    const auto fitting = [&](std::pair<int, int> ends) {
        return std::ranges::count_if(
            sample, [&](const ListedValue &line) { return isBoard(middleOf(line.text, ends)); });
    };
    const std::pair ends = std::ranges::max({std::pair(1, 1), std::pair(1, 0), std::pair(0, 1)}, {}, fitting);
    // One line with a cell too many is more likely a slip than a column.
    if (fitting(ends) < 3 - ends.first - ends.second)
        return {};
    if (ends.first != ends.second && fitting({1, 0}) == fitting({0, 1}))
        return failure(Text::tr(
            "Each line has one number too many, which may be its first or its last. Write a board's own number as \"1:\"."));
    for (ListedValue &line : lines) {
        if (const QString middle = middleOf(line.text, ends); !middle.isEmpty())
            line.text = middle;
    }
    return {};
}

} // namespace

QString boardText(const Board &board)
{
    QString text;
    for (Cell cell = 0; cell < board.cells(); ++cell) {
        if (cell > 0)
            text += board.shape().column(cell) == 0 ? u'/' : u' ';
        text += cell == board.blank() ? QStringLiteral("_") : QString::number(board[cell]);
    }
    return text;
}

QString shapeText(Shape shape)
{
    return fill(QStringLiteral("%1x%2"), shape.width, shape.height);
}

Result<Board> parseBoard(const QString &text, Shape usual)
{
    return rowsOf(text).and_then([&](const Rows &rows) -> Result<Board> {
        if (rows.isEmpty())
            return failure(Text::tr("There is no board here."));
        const bool rowsAreMarked = text.contains(u'/') && !text.trimmed().contains(u'\n');
        Result<Board> whole = boardOfRows(rows, rowsAreMarked, usual);
        if (whole || rows.size() == 1 || rowsAreMarked)
            return whole;
        const Result<Board> below = boardOfRows(rows.mid(1), false, usual);
        return below && isSizeOf(rows.front(), below->shape()) ? below : whole;
    });
}

Result<std::vector<ListedValue>> listedBoards(const QString &text, std::size_t most)
{
    static const QRegularExpression heading(R"(^[^0-9]*\b(tile|board)s?\b[^0-9]*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression label(R"(^\s*[0-9]+\s*(?:[:)]|\.\s)\s*)");
    constexpr std::size_t mostTitles = 30;
    std::vector<ListedValue> lines;
    int number = 0;
    for (const QStringView whole : QStringView(text).tokenize(u'\n')) {
        ++number;
        QString line = withoutComment(whole).left(longestLine + 1).toString();
        if (line.trimmed().isEmpty() || !holdsSomething(cellsOf(line)))
            continue;
        // Titles may stand above a header.
        if (const QRegularExpressionMatch header = heading.match(line);
            header.hasMatch() && lines.size() <= mostTitles &&
            std::ranges::none_of(lines, isBoard, &ListedValue::text))
            return readColumn(text, header.captured(1), most, isBoard);
        if (lines.size() == most)
            return failureAt(number,
                             fill(Text::tr("There are too many rows: the limit is %1."), grouped(most)));
        lines.push_back({number, line.remove(label)});
    }
    if (lines.empty())
        return failure(Text::tr("There is no board here."));
    return dropOuterColumns(lines).map([&] { return std::move(lines); });
}

} // namespace lab::tiles

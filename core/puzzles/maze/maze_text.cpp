#include "core/puzzles/maze/maze_text.h"

#include "core/formats/text_file.h"
#include "core/model/option.h"

#include <QRegularExpression>

#include <map>

namespace lab::maze {
namespace {

using Task = MazeSetup::Task;
using Neighbours = MazeSetup::Neighbours;

struct MazeLayout {
    QString title;
    QString walls;
    QString open;
    QString starts;
    QString goals;
    QString mud;
    std::optional<Task> task;
    std::optional<Neighbours> neighbours;

    bool hasBlanks() const { return open.contains(u' '); }
    QString marks() const { return walls + open + starts + goals + mud; }
    /// Whether a short row is open to the end, since editors drop the blanks there.
    bool isRagged() const { return hasBlanks() && task == Task::Any; }
};

/// Pacman's capsules and ghosts stand on open ground, and play no part in a search.
std::vector<MazeLayout> markedLayouts()
{
    return {{"Puzzle Lab", "#", ".", "Ss", "Gg", "123456789"},
            {"CS50", "#", " ", "Aa", "Bb", {}, Task::Any, Neighbours::Four},
            {"IF2211", "Xx", "Rr", "Kk", "Tt", {}, Task::All, Neighbours::Four},
            {"Pacman", "%", " oG1234", "P", ".", {}, Task::All, Neighbours::Four}};
}

struct MazeLine {
    int number = 0;
    QString text;
};

using MazeLines = std::vector<MazeLine>;

tl::unexpected<Error> mazeTooLarge()
{
    return failure(fill(Text::tr("The maze is too large: the limit is %1 cells a side."), Grid::largestSide));
}

Result<MazeLines> mazeLinesOf(const QString &text)
{
    // Room for a quoted cell and its separator.
    if (text.size() > qsizetype{5} * Grid::largestSide * Grid::largestSide)
        return mazeTooLarge();
    MazeLines lines;
    int number = 0;
    for (const QStringView line : qTokenize(text, text.trimmed().contains(u'\n') ? u'\n' : u'/'))
        lines.push_back({++number, line.toString().remove(u'\r').remove(u'\n')});
    // A spreadsheet may say first what parts its cells.
    const auto isEmpty = [](const MazeLine &line) {
        return line.text.isEmpty() ||
               (line.number == 1 && line.text.size() == 5 && line.text.startsWith("sep="));
    };
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, isEmpty));
    while (!lines.empty() && isEmpty(lines.back()))
        lines.pop_back();
    return lines;
}

QStringView unquotedCell(QStringView cell)
{
    return cell.size() >= 2 && cell.startsWith(u'"') && cell.endsWith(u'"') ? cell.sliced(1).chopped(1)
                                                                            : cell;
}

/// Digits are mud, so a row of them is taken for a heading only if it looks just like one.
Result<> refuseHeading(const MazeLine &first)
{
    static const QRegularExpression size(R"(^[\s"]*\d+[\s,;x×"]+\d+[\s,;"]*$)");
    static const QRegularExpression columnNumbers(
        R"(^[\s,;"]*(0[\s,;"]+)?1[\s,;"]+2[\s,;"]+3([\s,;"]+\d+)*[\s,;"]*$)");
    if (!first.text.contains(size) && !first.text.contains(columnNumbers))
        return {};
    return failureAt(first.number,
                     Text::tr("This row may be the maze's size or the numbers of its columns. Delete it; or, "
                              "if it is mud, write the rows with nothing between the marks."));
}

/// Where no mark is a blank, a gap among a spreadsheet's cells is a cell that was left out.
Result<> refuseEmptyCells(const MazeLines &lines, const MazeLayout &layout)
{
    static const QRegularExpression anyMark(R"(\S)");
    qsizetype left = std::numeric_limits<qsizetype>::max();
    qsizetype right = -1;
    for (const MazeLine &line : lines) {
        if (line.text.contains(anyMark)) {
            left = std::min(left, line.text.indexOf(anyMark));
            right = std::max(right, line.text.lastIndexOf(anyMark));
        }
    }
    for (const auto &[number, text] : lines) {
        if (const qsizetype gap = text.indexOf(u' ', left);
            gap >= 0 && gap <= right && text.contains(anyMark))
            return failureAt(number,
                             fill(Text::tr("The cell in column %1 is empty. Write %2 for open ground."),
                                  gap + 1, quoted(layout.open.left(1))));
    }
    return {};
}

/// A spreadsheet holds a maze with a mark in each cell, or with a row in each cell of one column.
Result<> joinSheetCells(MazeLines &lines, const MazeLayout &layout)
{
    static const QRegularExpression between(R"([^\t,;\s] *([\t,;])[\t,;\s]*[^\t,;\s])");
    static const QRegularExpression atEnds(R"(^[\t,;]+|(?<![\t,;])[\t,;]+$)");
    QString separator;
    for (auto line = lines.begin(); line != lines.end() && separator.isEmpty(); ++line)
        separator = between.match(line->text).captured(1);
    for (auto &[number, text] : lines) {
        if (separator.isEmpty()) {
            text = unquotedCell(text.remove(atEnds)).toString();
            continue;
        }
        QString marks;
        for (const QStringView cell : qTokenize(text, separator)) {
            const QStringView mark = unquotedCell(cell.trimmed()).trimmed();
            if (mark.size() > 1)
                return failureAt(number,
                                 fill(Text::tr("%1 parts the cells of this maze, so each must hold one "
                                               "mark. %2 does not."),
                                      separator == u'\t' ? Text::tr("A tab") : quoted(separator),
                                      quoted(mark.toString())));
            marks += mark.isEmpty() ? u' ' : mark.front();
        }
        text = marks;
    }
    return separator.isEmpty() || layout.hasBlanks() ? Result<>() : refuseEmptyCells(lines, layout);
}

/// The one that explains the most marks, so that a stray one is named as such.
MazeLayout likeliestLayout(const MazeLines &lines)
{
    std::array<int, 128> counts{};
    for (const MazeLine &line : lines) {
        for (const QChar mark : line.text)
            ++counts[mark.unicode() > u' ' && mark.unicode() < counts.size() ? mark.unicode() : 0U];
    }
    return std::ranges::max(markedLayouts(), {}, [&](const MazeLayout &layout) {
        int known = 0;
        for (const QChar mark : layout.marks())
            known += counts[mark.unicode()];
        return known;
    });
}

qsizetype widestOf(const MazeLines &lines)
{
    qsizetype widest = 0;
    for (const MazeLine &line : lines)
        widest = std::max(widest, line.text.size());
    return widest;
}

bool areEven(const MazeLines &lines)
{
    const qsizetype widest = widestOf(lines);
    return std::ranges::all_of(lines, [&](const MazeLine &line) { return line.text.size() == widest; });
}

/// Every blank is a cell, and an empty line between rows is a row of them.
Result<> fillRaggedRows(MazeLines &lines)
{
    const qsizetype width = widestOf(lines);
    const auto isStray = [&](const MazeLine &line) {
        return line.text.size() < width && line.text.trimmed().isEmpty();
    };
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, isStray));
    while (isStray(lines.back()))
        lines.pop_back();
    const auto empty = std::ranges::count(lines, QString(), &MazeLine::text);
    if (empty > 1 && (2 * empty) + 1 == std::ssize(lines))
        return failureAt(lines[1].number,
                         Text::tr("Every second line is empty. Delete these lines, or fill them "
                                  "with blanks if they are open rows."));
    for (MazeLine &line : lines)
        line.text = line.text.leftJustified(width);
    return {};
}

/// Leaves one character for each cell.
Result<> dropSpacing(MazeLines &lines, const MazeLayout &layout)
{
    if (layout.isRagged())
        return fillRaggedRows(lines);
    MazeLines trimmed;
    for (const auto &[number, text] : lines) {
        if (!text.trimmed().isEmpty())
            trimmed.push_back({number, text.trimmed()});
    }
    // Blanks at the ends are cells where the rows are even only with them.
    if (layout.hasBlanks() && areEven(lines) && !areEven(trimmed))
        return {};
    lines = std::move(trimmed);
    static const QRegularExpression twoMarks(R"(\S\S)");
    if (!layout.hasBlanks() &&
        std::ranges::none_of(lines, [](const MazeLine &line) { return line.text.contains(twoMarks); })) {
        for (MazeLine &line : lines)
            line.text.remove(u' ');
    }
    return {};
}

tl::unexpected<Error> unknownMark(const MazeLine &line, int column, const MazeLayout &layout)
{
    const auto listed = [](const QString &marks) {
        QStringList shown;
        for (const QChar mark : marks) {
            if (!mark.isLower() || !marks.contains(mark.toUpper()))
                shown.append(mark == u' ' ? Text::tr("a blank") : QString(mark));
        }
        return shown.join(u' ');
    };
    // A word says more about what is wrong than the blank before it.
    const auto isStray = [&](QChar mark) { return mark != u' ' && !layout.marks().contains(mark); };
    if (const auto *stray = std::ranges::find_if(line.text, isStray); stray != line.text.end())
        column = toInt(stray - line.text.begin());
    const QChar mark = line.text[column];
    QString message = fill(
        Text::tr(
            "%1, in column %2, is no mark of the %3 layout, which has %4 for a wall and %5 for open ground."),
        mark == u' ' ? Text::tr("A blank") : quoted(line.text.mid(column, mark.isSurrogate() ? 2 : 1)),
        column + 1, layout.title, listed(layout.walls), listed(layout.open + layout.mud));
    if (!layout.starts.isEmpty())
        message += u' ' + fill(Text::tr("%1 marks the start, and %2 a goal."), listed(layout.starts),
                               listed(layout.goals));
    return failureAt(line.number, message);
}

Result<Drawing> drawingOf(const MazeLines &lines, const MazeLayout &layout)
{
    if (std::max(std::ssize(lines), std::ptrdiff_t{widestOf(lines)}) > Grid::largestSide)
        return mazeTooLarge();
    const int width = toInt(lines.front().text.size());
    const QString marks = layout.marks();
    Drawing drawing{
        Grid({toInt(widestOf(lines)), toInt(lines.size())}), {}, {}, layout.task, layout.neighbours};
    for (int y = 0; const MazeLine &line : lines) {
        for (int x = 0; x < line.text.size(); ++x) {
            const QChar mark = line.text[x];
            if (mark == layout.open.front())
                continue;
            if (layout.walls.contains(mark))
                drawing.grid.set({x, y}, wall);
            else if (layout.mud.contains(mark))
                drawing.grid.set({x, y}, static_cast<Ground>(mark.digitValue()));
            else if (layout.goals.contains(mark))
                drawing.goals.emplace_back(x, y);
            else if (!marks.contains(mark))
                return unknownMark(line, x, layout);
            else if (layout.starts.contains(mark) && std::exchange(drawing.start, Cell(x, y)))
                return failureAt(line.number,
                                 fill(Text::tr("%1 marks a second start, at %2. A maze has one."),
                                      quoted(mark), cellName({x, y})));
        }
        if (line.text.size() != width)
            return failureAt(line.number, fill(Text::tr("This row has %n cell(s), but the first has %1.",
                                                        nullptr, toInt(line.text.size())),
                                               width));
        ++y;
    }
    return drawing;
}

/// "type octile", the height and the width, "map", and then the rows.
Result<Drawing> parseMovingAi(MazeLines lines)
{
    static const QRegularExpression padding(R"(["\t,;\s]+)");
    std::map<QString, int> sides;
    auto line = lines.begin();
    for (; line != lines.end(); ++line) {
        const QStringList words = line->text.toLower().split(padding, Qt::SkipEmptyParts);
        if (words == QStringList("map"))
            break;
        if (words.isEmpty() || words == QStringList{"type", "octile"})
            continue;
        if (words.size() != 2 || (words[0] != "width" && words[0] != "height") || sides.contains(words[0]))
            return failureAt(line->number,
                             fill(Text::tr("%1 does not belong here. A Moving AI map begins with the "
                                           "lines type octile, height N, width N and map."),
                                  quoted(line->text)));
        const Result<std::uint64_t> side = parseWhole(words[1], 1, Grid::largestSide);
        if (!side)
            return failureAt(line->number, side.error().message);
        sides[words[0]] = toInt(*side);
    }
    MazeLines rows(line == lines.end() ? line : line + 1, lines.end());
    for (MazeLine &row : rows)
        row.text.remove(padding);
    std::erase_if(rows, [](const MazeLine &row) { return row.text.isEmpty(); });
    if (sides.size() < 2 || rows.empty())
        return failure(
            Text::tr("A Moving AI map needs its height, its width, the line map, and then its rows."));
    return drawingOf(rows, {"Moving AI", "@OTW", ".GS", {}, {}, {}, Task::Any, Neighbours::Eight})
        .and_then([&](const Drawing &drawing) -> Result<Drawing> {
            if (drawing.grid.size() == QSize(sides["width"], sides["height"]))
                return drawing;
            return failure(
                fill(Text::tr("The map gives its width and height as %1×%2, but its rows make %3×%4."),
                     sides["width"], sides["height"], drawing.grid.width(), drawing.grid.height()));
        });
}

} // namespace

void Drawing::copyTo(MazeSetup &setup) const
{
    setup.grid = grid;
    setup.from = start;
    setup.goals = goals;
    setup.task = task.value_or(setup.task);
    setup.setNeighbours(neighbours.value_or(setup.neighbours));
}

Result<Drawing> parseMaze(const QString &text)
{
    static const QRegularExpression movingAiHead(R"(\A["\s,;]*(type|height|width)\b)",
                                                 QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression scenarioHead(R"(\A\s*version\b)");
    static const QRegularExpression anyMark(R"([^\s/,;"])");
    if (!text.contains(anyMark))
        return failure(Text::tr("The maze is empty. Write its rows, as in S..#/.#.G."));
    if (text.contains(scenarioHead))
        return failure(
            Text::tr("This is a list of scenarios. Open its map, and give the list with --scenarios."));
    return mazeLinesOf(text).and_then([&](MazeLines lines) -> Result<Drawing> {
        if (lines.empty())
            return failure(Text::tr("The maze is empty. Write its rows, as in S..#/.#.G."));
        if (text.contains(movingAiHead))
            return parseMovingAi(std::move(lines));
        const MazeLayout layout = likeliestLayout(lines);
        return refuseHeading(lines.front())
            .and_then([&] { return joinSheetCells(lines, layout); })
            .and_then([&] { return dropSpacing(lines, layout); })
            .and_then([&] { return drawingOf(lines, layout); });
    });
}

Result<Drawing> readMaze(const QString &path, const Encoding &encoding)
{
    return readTextFile(path, encoding).and_then([&](const QString &text) {
        return parseMaze(text).map_error([&](const Error &error) { return inFile(path, error); });
    });
}

QStringList groundRows(const Grid &grid)
{
    QStringList rows(grid.height(), QString(grid.width(), u' '));
    for (int y = 0; y < grid.height(); ++y) {
        QChar *marks = rows[y].data();
        for (int x = 0; x < grid.width(); ++x)
            marks[x] = u"#.23456789"[grid.at({x, y})];
    }
    return rows;
}

Result<QString> rowsText(const MazeSetup &setup)
{
    QStringList rows = groundRows(setup.grid);
    std::vector<Cell> marked = setup.goals;
    marked.push_back(setup.start());
    for (const Cell &cell : marked) {
        QChar &mark = rows[cell.y()][cell.x()];
        if (mark != u'.')
            return failure(
                fill(Text::tr("Text has one mark for each cell, and %1 needs two. Save a lab file."),
                     cellName(cell)));
        mark = &cell == &marked.back() ? u'S' : u'G';
    }
    return rows.join(u'\n') + u'\n';
}

Result<QString> movingAiText(const MazeSetup &setup)
{
    if (setup.grid.hasMud())
        return failure(Text::tr("A Moving AI map cannot hold mud. Export the maze as text."));
    return fill(QStringLiteral("type octile\nheight %1\nwidth %2\nmap\n"), setup.grid.height(),
                setup.grid.width()) +
           groundRows(setup.grid).join(u'\n').replace(u'#', u'@') + u'\n';
}

} // namespace lab::maze

#include "core/puzzles/maze/grid.h"

#include <QRegularExpression>

namespace lab::maze {

Grid::Grid(QSize size, Ground ground)
    : size_(size),
      muddy_(ground > plain ? size.width() * size.height() : 0),
      rows_(size.height(), QByteArray(size.width(), static_cast<char>(ground)))
{
}

void Grid::set(Cell cell, Ground ground)
{
    if (at(cell) == ground)
        return;
    muddy_ += (ground > plain ? 1 : 0) - (at(cell) > plain ? 1 : 0);
    rows_[cell.y()][cell.x()] = static_cast<char>(ground);
}

Grid Grid::resized(QSize size) const
{
    Grid other(size);
    for (int y = 0; y < std::min(height(), size.height()); ++y) {
        for (int x = 0; x < std::min(width(), size.width()); ++x)
            other.set({x, y}, at({x, y}));
    }
    return other;
}

std::vector<bool> Grid::reachableFrom(Cell start) const
{
    std::vector<bool> reached(area());
    reached[indexOf(placeOf(start))] = true;
    for (std::vector waiting{start}; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (const Cell step : std::span(directions).first<4>()) {
            if (const Cell next = cell + step; isOpen(next) && !reached[indexOf(placeOf(next))]) {
                reached[indexOf(placeOf(next))] = true;
                waiting.push_back(next);
            }
        }
    }
    return reached;
}

std::vector<Place> Grid::walkThrough(Cell start, std::span<const Place> places) const
{
    std::vector<Place> walk;
    Cell cell = start;
    for (const Place place : places) {
        for (const Cell next = cellOf(place); cell != next;) {
            cell += stepTowards(cell, next);
            walk.push_back(placeOf(cell));
        }
    }
    return walk;
}

QString cellName(Cell cell)
{
    return QString::number(cell.x()) + u',' + QString::number(cell.y());
}

QString cellNames(const std::vector<Cell> &cells)
{
    QStringList names;
    std::ranges::transform(cells, std::back_inserter(names), cellName);
    return names.join(u' ');
}

Result<std::vector<Cell>> parseCells(const QString &text)
{
    static const QRegularExpression cell(
        R"(\G(?|\(\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*\)|([0-9]{1,9})\s*,\s*([0-9]{1,9})(?!,?[^\s;,]))[\s;,]*)");
    const QString list = text.trimmed();
    std::vector<Cell> cells;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : cell.globalMatch(list)) {
        cells.emplace_back(match.captured(1).toInt(), match.captured(2).toInt());
        end = match.capturedEnd();
    }
    if (end < list.size())
        return failure(
            fill(Text::tr("%1 is not a cell. Write its column and row, counted from 0, as in 3,4."),
                 quoted(list.mid(end))));
    return cells;
}

} // namespace lab::maze

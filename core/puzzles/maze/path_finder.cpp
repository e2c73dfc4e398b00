#include "core/puzzles/maze/path_finder.h"

namespace lab::maze {
namespace {

constexpr std::size_t stopsPerWord = 64;

static_assert((Grid::largestSide + 2) * (Grid::largestSide + 2) < 1 << MonotoneQueue::indexBits);

/// Among `directions`, of a step's two straight parts.
constexpr std::size_t acrossPart(Cell step)
{
    return step.x() > 0 ? 1 : 3;
}

constexpr std::size_t uprightPart(Cell step)
{
    return step.y() > 0 ? 2 : 0;
}

} // namespace

PathFinder &PathFinder::of(const MazeSetup &setup)
{
    thread_local std::unique_ptr<PathFinder> last;
    if (!last || last->hasDiagonals_ != setup.hasDiagonals() || last->grid_ != setup.grid)
        last = std::make_unique<PathFinder>(setup.grid, setup.hasDiagonals());
    return *last;
}

PathFinder::PathFinder(const Grid &grid, bool hasDiagonals)
    : grid_(grid),
      hasDiagonals_(hasDiagonals),
      jumps_(hasDiagonals && !grid.hasMud()),
      stride_(grid.width() + 2),
      ground_(toSize(stride_) * toSize(grid.height() + 2), wall),
      records_(ground_.size()),
      isGoal_(ground_.size())
{
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x)
            ground_[toSize(indexAt({x, y}))] = grid.at({x, y});
    }
    if (!jumps_)
        return;
    stops_.fill(std::vector((ground_.size() / stopsPerWord) + 1, ~std::uint64_t{0}));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (isOpen(indexAt({x, y})))
                markStops({x, y});
        }
    }
}

Found PathFinder::cheapestPath(Cell start, std::span<const Cell> goals, Budget &budget)
{
    QRect box;
    for (const Cell goal : goals)
        box |= QRect(goal, goal);
    begin(start, goals, box);
    while (const std::optional<Index> index = takeNext()) {
        if (!budget.takeVisit())
            break;
        if (isGoal(*index)) {
            std::vector<Place> turns;
            for (Index at = *index; at != indexAt(start); at = records_[toSize(at)].parent)
                turns.push_back(grid_.placeOf(cellAt(at)));
            std::ranges::reverse(turns);
            return Path{grid_.walkThrough(start, turns), records_[toSize(*index)].g};
        }
        if (jumps_)
            jumpFrom(*index);
        else
            stepFrom(*index);
    }
    return std::nullopt;
}

std::vector<Cost> PathFinder::distances(Cell start, std::span<const Cell> goals)
{
    begin(start, goals, QRect({}, grid_.size()));
    for (std::size_t left = goals.size(); const std::optional<Index> index = takeNext();) {
        if (isGoal(*index) && --left == 0)
            break;
        stepFrom(*index);
    }
    std::vector<Cost> costs;
    std::ranges::transform(goals, std::back_inserter(costs),
                           [&](Cell goal) { return records_[toSize(indexAt(goal))].g; });
    return costs;
}

void PathFinder::begin(Cell start, std::span<const Cell> goals, QRect aim)
{
    for (const Cell goal : goals_)
        markGoal(goal, false);
    goals_.assign(goals.begin(), goals.end());
    for (const Cell goal : goals_)
        markGoal(goal, true);
    aim_ = aim;
    search_ += 2;
    queue_.clear();
    reach(start, 0, indexAt(start));
}

void PathFinder::markGoal(Cell cell, bool marked)
{
    isGoal_[toSize(indexAt(cell))] = marked;
    if (jumps_)
        markStops(cell);
}

void PathFinder::reach(Cell cell, Cost g, Index parent)
{
    Record &record = records_[toSize(indexAt(cell))];
    if (record.search >= search_ && record.g <= g)
        return;
    record = {g, parent, search_};
    const Cost dx = std::max({aim_.left() - cell.x(), cell.x() - aim_.right(), 0});
    const Cost dy = std::max({aim_.top() - cell.y(), cell.y() - aim_.bottom(), 0});
    queue_.push(g + (hasDiagonals_ ? octile(dx, dy) : (dx + dy) * straightCost), indexAt(cell));
}

std::optional<PathFinder::Index> PathFinder::takeNext()
{
    while (!queue_.empty()) {
        const Index index = queue_.pop();
        if (std::exchange(records_[toSize(index)].search, search_ + 1) == search_)
            return index;
    }
    return std::nullopt;
}

[[gnu::flatten]] void PathFinder::stepFrom(Index index)
{
    const Cell cell = cellAt(index);
    const Cost g = records_[toSize(index)].g;
    for (const Cell step : std::span(directions).first(hasDiagonals_ ? 8 : 4)) {
        const Ground ground = ground_[toSize(index + offsetOf(step))];
        if (ground != wall && isOpen(index + step.x()) && isOpen(index + (step.y() * stride_)))
            reach(cell + step, g + (ground * costOf(step)), index);
    }
}

std::size_t PathFinder::stopBit(Cell cell, std::size_t direction) const
{
    const bool isAcross = direction % 2 == 1;
    const std::size_t bit =
        toSize(isAcross ? indexAt(cell) : ((cell.x() + 1) * (grid_.height() + 2)) + cell.y() + 1);
    return direction == 1 || direction == 2 ? bit : ground_.size() - 1 - bit;
}

void PathFinder::markStops(Cell cell)
{
    const Index index = indexAt(cell);
    for (std::size_t direction = 0; direction < stops_.size(); ++direction) {
        const Index behind = index - offsetOf(directions[direction]);
        const Index side = offsetOf(directions[direction].transposed());
        const bool stops = isGoal(index) || (isOpen(index + side) && !isOpen(behind + side)) ||
                           (isOpen(index - side) && !isOpen(behind - side));
        const std::size_t bit = stopBit(cell, direction);
        std::uint64_t &word = stops_[direction][bit / stopsPerWord];
        const std::uint64_t mask = std::uint64_t{1} << (bit % stopsPerWord);
        word = stops ? word | mask : word & ~mask;
    }
}

// The cell at which a path leaves a diagonal is never queued, so every node but a goal was entered straight.
[[gnu::flatten]] void PathFinder::jumpFrom(Index index)
{
    const Cell cell = cellAt(index);
    const auto [g, parent, search] = records_[toSize(index)];
    if (parent == index) {
        for (std::size_t direction = 0; direction < stops_.size(); ++direction) {
            jumpStraight(cell, direction, g, index);
            jumpDiagonally(cell, directions[stops_.size() + direction], g, index);
        }
        return;
    }
    const Cell way = cell - cellAt(parent);
    const std::size_t ahead = std::abs(way.x()) > std::abs(way.y()) ? acrossPart(way) : uprightPart(way);
    jumpStraight(cell, ahead, g, index);
    for (const std::size_t turn : {(ahead + 1) % 4, (ahead + 3) % 4}) {
        const Index beside = index + offsetOf(directions[turn]);
        if (isOpen(beside) && !isOpen(beside - offsetOf(directions[ahead]))) {
            jumpStraight(cell, turn, g, index);
            jumpDiagonally(cell, directions[ahead] + directions[turn], g, index);
        }
    }
}

void PathFinder::jumpStraight(Cell cell, std::size_t direction, Cost g, Index parent)
{
    const std::size_t first = stopBit(cell, direction) + 1;
    const std::uint64_t *word = &stops_[direction][first / stopsPerWord];
    std::uint64_t bits = *word >> (first % stopsPerWord);
    int length = 1;
    for (int passed = toInt(stopsPerWord - (first % stopsPerWord)); bits == 0; passed = stopsPerWord) {
        length += passed;
        bits = *++word;
    }
    length += std::countr_zero(bits);
    if (const Cell stop = cell + (directions[direction] * length); isOpen(indexAt(stop)))
        reach(stop, g + (length * straightCost), parent);
}

void PathFinder::jumpDiagonally(Cell cell, Cell step, Cost g, Index parent)
{
    const Index down = step.y() * stride_;
    for (Index index = indexAt(cell);
         isOpen(index + step.x()) && isOpen(index + down) && isOpen(index + down + step.x());) {
        index += down + step.x();
        cell += step;
        g += diagonalCost;
        if (isGoal(index)) {
            reach(cell, g, parent);
            return;
        }
        jumpStraight(cell, acrossPart(step), g, parent);
        jumpStraight(cell, uprightPart(step), g, parent);
    }
}

} // namespace lab::maze

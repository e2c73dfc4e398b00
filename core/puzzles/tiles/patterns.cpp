#include "core/puzzles/tiles/patterns.h"

#include <list>
#include <map>
#include <mutex>

namespace lab::tiles {
namespace {

/// Where the goal has its blank elsewhere, the first cell takes its place in that group.
std::vector<CellSet> drawnGroups(std::string_view letters, Cell blank)
{
    std::vector<CellSet> groups(static_cast<std::size_t>(std::ranges::max(letters.substr(1)) - 'A') + 1);
    for (Cell cell = 1; cell < letters.size(); ++cell)
        groups[static_cast<std::size_t>(letters[cell] - 'A')] |= setOf(cell == blank ? 0 : cell);
    return groups;
}

/// Tiles whose homes lie together get in each other's way most, and that is what a table can know.
std::vector<CellSet> partition(Shape shape, Cell blank, std::size_t groupSize)
{
    // Of some twenty ways to cut the 15-puzzle, this took the fewest visits on Korf's instances.
    if (groupSize == 6 && shape == Shape{4, 4})
        return drawnGroups("_AAAAAACBBBCBBBC", blank);
    // Korf and Felner's.
    if (groupSize == 6 && shape == Shape{5, 5})
        return drawnGroups("_AABBAAABBCCABBCCDDDCCDDD", blank);
    // Up and down the columns below the top row, and then back along it.
    std::vector<Cell> snake;
    for (int column = 0; column < shape.width; ++column) {
        for (int step = 1; step < shape.height; ++step)
            snake.push_back(
                shape.cellAt((shape.width - column) % 2 == 0 ? step : shape.height - step, column));
    }
    for (Cell cell = shape.width; cell > 0; --cell)
        snake.push_back(cell - 1);
    std::erase(snake, blank);
    std::vector<CellSet> groups((snake.size() + groupSize - 1) / groupSize);
    for (std::size_t index = 0; index < snake.size(); ++index)
        groups[index / groupSize] |= setOf(snake[index]);
    return groups;
}

std::size_t sizeOf(CellSet cells)
{
    return static_cast<std::size_t>(std::popcount(cells));
}

} // namespace

class Patterns::Tables {
public:
    Tables(Shape shape, Cell blank, std::vector<CellSet> groups)
        : shape_(shape), blank_(blank), groups_(std::move(groups))
    {
    }

    static std::shared_ptr<Tables> shared(Shape shape, Cell blank, const std::vector<CellSet> &groups)
    {
        constexpr std::size_t mostKeptBytes = std::size_t{600} << 20U;
        static std::mutex guard;
        static std::list<std::shared_ptr<Tables>> latestFirst;
        const std::scoped_lock lock(guard);
        const auto kept = std::ranges::find_if(latestFirst, [&](const auto &tables) {
            return tables->shape_ == shape && tables->blank_ == blank && tables->groups_ == groups;
        });
        if (kept != latestFirst.end()) {
            latestFirst.splice(latestFirst.begin(), latestFirst, kept);
            return *kept;
        }
        latestFirst.push_front(std::make_shared<Tables>(shape, blank, groups));
        std::size_t total = 0;
        latestFirst.remove_if([&](const auto &tables) {
            total += tables->bytes();
            return total > mostKeptBytes && tables.use_count() == 1 && tables != latestFirst.front();
        });
        return latestFirst.front();
    }

    const std::vector<CellSet> &groups() const { return groups_; }
    const PatternTable &table(std::size_t group) const { return tables_[group]; }
    bool isBuilt() const { return built_.load(std::memory_order_acquire); }

    std::size_t bytes() const
    {
        std::map<std::size_t, std::size_t> groupsBySize;
        for (const CellSet group : groups_)
            ++groupsBySize[sizeOf(group)];
        std::size_t total = 0;
        for (const auto &[size, count] : groupsBySize)
            total += Layouts::bytesFor(shape_, size, count);
        return total;
    }

    /// No lock is held meanwhile, since a search may be paused in its report. Of two at once, the first wins.
    bool build(Budget &budget)
    {
        std::map<std::size_t, Layouts> layouts;
        std::vector<PatternTable> tables;
        // A group that is one tile smaller takes a small part of the time.
        const auto isLarge = [&](CellSet group) { return sizeOf(group) == sizeOf(groups_.front()); };
        const auto large = static_cast<double>(std::ranges::count_if(groups_, isLarge));
        for (const CellSet group : groups_) {
            const Layouts &moves = layouts.try_emplace(sizeOf(group), shape_, sizeOf(group)).first->second;
            std::optional<PatternTable> table = PatternTable::build(moves, group, blank_, [&](double done) {
                budget.setFraction(std::min(1.0, (static_cast<double>(tables.size()) + done) / large));
                return budget.mayContinue();
            });
            if (!table)
                return false;
            tables.push_back(std::move(*table));
        }
        std::call_once(kept_, [&] {
            layouts_ = std::move(layouts);
            tables_ = std::move(tables);
            built_.store(true, std::memory_order_release);
        });
        return true;
    }

private:
    Shape shape_;
    Cell blank_;
    /// The largest first.
    std::vector<CellSet> groups_;
    std::map<std::size_t, Layouts> layouts_;
    std::vector<PatternTable> tables_;
    std::once_flag kept_;
    std::atomic<bool> built_ = false;
};

Patterns::Patterns(const Board &goal, std::size_t groupSize, Facing facing)
{
    const Shape shape = goal.shape();
    const bool transposed = facing == Facing::Transposed;
    const Shape seenShape = transposed ? Shape{shape.height, shape.width} : shape;
    // Mirrored so that the goal's blank lies towards the top left.
    const auto mirrored = [](int position, int ofBlank, int side) {
        return 2 * ofBlank < side ? position : side - 1 - position;
    };
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        const int row = mirrored(shape.row(cell), shape.row(goal.blank()), shape.height);
        const int column = mirrored(shape.column(cell), shape.column(goal.blank()), shape.width);
        seen_[cell] = static_cast<std::uint8_t>(transposed ? seenShape.cellAt(column, row)
                                                           : seenShape.cellAt(row, column));
        unseen_[seen_[cell]] = static_cast<std::uint8_t>(cell);
        homes_[goal[cell]] = seen_[cell];
    }
    // With two tiles outside a group, every placing of it can get home.
    const std::vector<CellSet> groups =
        partition(seenShape, homes_[blankTile], std::min(groupSize, shape.cells() - 3));
    for (std::size_t tile = 0; tile < shape.cells(); ++tile) {
        const auto group =
            std::ranges::find_if(groups, [&](CellSet cells) { return (cells & setOf(homes_[tile])) != 0; });
        groups_[tile] = static_cast<std::uint8_t>(group - groups.begin());
    }
    tables_ = Tables::shared(seenShape, homes_[blankTile], groups);
}

std::size_t Patterns::groupCount() const
{
    return tables_->groups().size();
}

std::size_t Patterns::bytes() const
{
    return tables_->bytes();
}

bool Patterns::prepare(Budget &budget) const
{
    if (bytes() > budget.memoryLeft())
        budget.stop(StopReason::Memory);
    else if (!isPrepared() && tables_->build(budget))
        budget.setFraction(std::nullopt);
    return !budget.stopped();
}

bool Patterns::isPrepared() const
{
    return tables_->isBuilt();
}

const PatternTable &Patterns::table(std::size_t group) const
{
    return tables_->table(group);
}

Placing Patterns::placingOf(const Board &board, std::size_t group) const
{
    Placing placing{};
    Numbers homes{};
    std::size_t count = 0;
    for (Cell cell = 0; cell < board.cells(); ++cell) {
        const Tile tile = board[unseen_[cell]];
        const CellSet isMember = groups_[tile] == group ? 1 : 0;
        placing.cells |= isMember << cell;
        homes[count] = homes_[tile];
        count += isMember;
    }
    placing.order = Layouts::orderOf(std::span(homes).first(count));
    return placing;
}

int Patterns::distanceOf(const Board &board, std::size_t group) const
{
    return table(group).distanceOf(placingOf(board, group), seen(board.blank()));
}

int Patterns::estimate(const Board &board) const
{
    int sum = 0;
    for (std::size_t group = 0; group < groupCount(); ++group)
        sum += distanceOf(board, group);
    return sum;
}

} // namespace lab::tiles

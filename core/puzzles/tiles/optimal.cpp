#include "core/puzzles/tiles/optimal.h"

#include "core/base/instructions.h"
#include "core/base/prefetch.h"
#include "core/puzzles/tiles/patterns.h"

namespace lab::tiles {
namespace {

constexpr std::size_t facings = 2;
using BothFacings = std::array<Patterns, facings>;
constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

/// Tables of one size, and the visits that they get before larger ones are worth their time.
struct Stage {
    std::size_t groupSize = 0;
    std::uint64_t visits = endless;
};

std::vector<Stage> stagesFor(Shape shape)
{
    if (shape.cells() <= 10)
        return {{4}};
    if (shape.cells() <= 16)
        return {{3, 5'000}, {6}};
    // Each stage but the first begins by looking for a good solution, so there is one before any long wait.
    return {{3, 50'000}, {3, 50'000}, {5, 15'000'000}, {6}};
}

/// A board as the cell of each tile, in five bits. A move changes it by two additions.
struct Code {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    Code plus(std::uint64_t times, Code unit) const
    {
        return {low + (times * unit.low), high + (times * unit.high)};
    }
    static Code unitOf(Tile tile)
    {
        const std::uint64_t unit = std::uint64_t{1} << (5U * ((tile - 1U) % 12U));
        return tile <= 12 ? Code{unit, 0} : Code{0, unit};
    }

    bool operator==(const Code &) const = default;
};

/// Some of the boards that a round has searched below. Without it, most visits would be to boards that other
/// paths have reached already.
class Searched {
public:
    explicit Searched(Budget &budget) : budget_(budget), entries_(budget.memory()) {}

    /// Forgets all, and takes room for a round that follows one of so many visits.
    void renew(std::uint64_t visits)
    {
        auto size = std::bit_ceil(std::clamp<std::size_t>(visits, 256, 1U << 20U));
        while (size > 256 && !budget_.canSpare(size * sizeof(Entry)))
            size /= 2;
        entries_.assign(size, {});
        shift_ = static_cast<unsigned>(64 - std::countr_zero(size));
    }

    void expect(Code code) const { prefetch(&entries_[slotOf(code)]); }

    /// False if the board has been reached in no more moves.
    bool admit(Code code, int depth)
    {
        Entry &entry = entries_[slotOf(code)];
        if (entry.code == code && entry.depth <= depth)
            return false;
        entry = {code, depth};
        return true;
    }

private:
    struct Entry {
        Code code;
        int depth = 0;
    };

    std::size_t slotOf(Code code) const
    {
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
        const std::uint64_t mixed = (code.low * odd) + code.high;
        return ((mixed ^ (mixed >> 32U)) * odd) >> shift_;
    }

    Budget &budget_;
    std::pmr::vector<Entry> entries_;
    unsigned shift_ = 0;
};

/// IDA*, in which h is the larger of the two facings' sums. A move looks up only the group of its tile.
class Deepening {
public:
    /// The weight of g. A larger one for h trades the proof for speed.
    static constexpr int evenWeight = 10;

    Deepening(const Board &start, const BothFacings &patterns, Budget &budget, int weight = evenWeight)
        : start_(start), budget_(budget), searched_(budget), weight_(weight)
    {
        for (Cell cell = 0; cell < start.cells(); ++cell) {
            const Tile tile = tiles_[cell] = start[cell];
            units_[tile] = tile == blankTile ? Code() : Code::unitOf(tile);
            root_.code = root_.code.plus(cell, units_[tile]);
        }
        root_.blank = start.blank();
        for (std::size_t facing = 0; facing < facings; ++facing) {
            const Patterns &from = patterns[facing];
            View &view = views_[facing];
            for (std::size_t index = 0; index < from.groupCount(); ++index) {
                view.groups[index] = {from.placingOf(start, index), from.distanceOf(start, index)};
                root_.sums[facing] += view.groups[index].distance;
            }
            for (Cell cell = 0; cell < start.cells(); ++cell) {
                view.seen[cell] = static_cast<std::uint8_t>(from.seen(cell));
                if (const Tile tile = start[cell]; tile != blankTile)
                    view.ofTile[tile] = {&from.table(from.groupOf(tile)), &view.groups[from.groupOf(tile)]};
            }
        }
    }

    Q_DISABLE_COPY_MOVE(Deepening)
    ~Deepening() = default;

    /// Searches from an f of `bound` moves upwards, until it has a solution or has used its visits. Leaves in
    /// `bound` the first that it has not ruled out.
    std::optional<std::vector<Direction>> search(int &bound, std::uint64_t visits)
    {
        allowed_ = visits;
        bound = std::max(bound, std::ranges::max(root_.sums) * weight_ / evenWeight);
        // A board's solutions are all even, or all odd.
        for (std::uint64_t lastRound = 0;; bound += 2) {
            searched_.renew(lastRound);
            const std::uint64_t before = budget_.counts().visited;
            room_ = bound * evenWeight;
            const bool ended = fastestInstructions() == Instructions::BitManipulation
                                   ? visitWithBits(root_, 0, 0)
                                   : visitPortably(root_, 0, 0);
            allowed_ += granted_;
            budget_.returnVisits(std::exchange(granted_, 0));
            if (ended)
                return found_ ? std::optional(std::vector(backwards_.rbegin(), backwards_.rend()))
                              : std::nullopt;
            lastRound = budget_.counts().visited - before;
        }
    }

private:
    struct Group {
        Placing placing;
        int distance;
    };

    struct View {
        Numbers seen{};
        std::array<Group, Patterns::mostGroups> groups{};
        std::array<std::pair<const PatternTable *, Group *>, mostCells> ofTile{};
    };

    struct Step {
        Code code;
        Cell blank;
        std::array<int, facings> sums;
        /// Of the tile that has moved.
        std::array<Group, facings> groups;
    };

    /// True when the search is over. The depth is at most the bound.
    template <auto visitNext>
    bool visit(const Step &node, int depth, CellSet back)
    {
        if (granted_ == 0 && !takeVisits())
            return true;
        --granted_;
        if (node.sums[0] == 0)
            return found_ = true;

        // With no branch on a table's answer, the look-ups of all successors wait for memory together.
        std::array<Step, 4> successors;
        std::size_t count = 0;
        const int room = room_ - ((depth + 1) * evenWeight);
        for (CellSet open = neighbours_[node.blank] & ~back; open != 0; open &= open - 1) {
            Step &next = successors[count];
            slide(node, firstOf(open), next);
            count += std::max(next.sums[0], next.sums[1]) * weight_ <= room ? 1U : 0U;
        }
        for (Step &next : std::span(successors).first(count)) {
            if (!searched_.admit(next.code, depth))
                continue;
            exchange(next, next.blank, node.blank);
            if ((this->*visitNext)(next, depth + 1, setOf(node.blank))) {
                note(node.blank, next.blank);
                return true;
            }
            exchange(next, node.blank, next.blank);
        }
        return false;
    }

    bool visitPortably(const Step &node, int depth, CellSet back)
    {
        return visit<&Deepening::visitPortably>(node, depth, back);
    }
    LAB_WITH_BIT_INSTRUCTIONS bool visitWithBits(const Step &node, int depth, CellSet back)
    {
        return visit<&Deepening::visitWithBits>(node, depth, back);
    }

    void slide(const Step &node, Cell from, Step &next) const
    {
        const Tile tile = tiles_[from];
        next.blank = from;
        next.code = node.code.plus(node.blank - from, units_[tile]);
        searched_.expect(next.code);
        for (std::size_t facing = 0; facing < facings; ++facing) {
            const View &view = views_[facing];
            const auto [table, group] = view.ofTile[tile];
            const Placing placing =
                table->layouts().moved(group->placing, view.seen[from], view.seen[node.blank]);
            const int change = table->changeInto(placing, view.seen[from], group->distance);
            next.groups[facing] = {placing, group->distance + change};
            next.sums[facing] = node.sums[facing] + change;
        }
    }

    /// Makes a move, or takes it back.
    void exchange(Step &step, Cell from, Cell to)
    {
        const Tile tile = tiles_[to] = tiles_[from];
        for (std::size_t facing = 0; facing < facings; ++facing)
            std::swap(*views_[facing].ofTile[tile].second, step.groups[facing]);
    }

    [[gnu::noinline]] bool takeVisits()
    {
        constexpr std::uint64_t visitsBetweenChecks = 1U << 14U;
        granted_ = budget_.takeVisits(std::min(allowed_, visitsBetweenChecks));
        allowed_ -= granted_;
        return granted_ > 0;
    }

    [[gnu::noinline]] void note(Cell blank, Cell next)
    {
        backwards_.push_back(start_.shape().towards(blank, next));
    }

    Board start_;
    Budget &budget_;
    Searched searched_;
    int weight_;
    int room_ = 0;
    std::uint64_t allowed_ = 0;
    std::uint64_t granted_ = 0;
    Numbers tiles_{};
    std::array<CellSet, mostCells> neighbours_ = neighboursOn(start_.shape());
    std::array<Code, mostCells> units_{};
    std::array<View, facings> views_;
    Step root_{};
    bool found_ = false;
    std::vector<Direction> backwards_;
};

/// Something to show for a board whose shortest solution may be out of reach.
void findGoodSolution(const Board &start, const BothFacings &patterns, Solution &best, Budget &budget)
{
    constexpr std::uint64_t visits = 1'000'000;
    for (const int weight : {30, 20, 16, 14, 13, 12}) {
        int bound = 0;
        const auto moves = Deepening(start, patterns, budget, weight).search(bound, visits);
        if (!moves)
            return;
        if (!best.moves || moves->size() < best.moves->size())
            best.moves = moves;
    }
}

} // namespace

Solution solveOptimally(const Board &start, const Board &goal, Budget &budget)
{
    std::vector<std::pair<BothFacings, std::uint64_t>> stages;
    for (const auto [groupSize, visits] : stagesFor(start.shape())) {
        const BothFacings patterns{Patterns(goal, groupSize),
                                   Patterns(goal, groupSize, Patterns::Facing::Transposed)};
        const std::size_t copies = patterns[0].sharesTablesWith(patterns[1]) ? 1 : 2;
        if (stages.empty() || copies * patterns[0].bytes() <= budget.memoryLeft())
            stages.emplace_back(patterns, visits);
    }
    stages.back().second = endless;

    Solution best;
    for (const auto &[patterns, visits] : stages) {
        if (!patterns[0].prepare(budget) || !patterns[1].prepare(budget))
            break;
        if (start.cells() > 16 && best.atLeast > 0)
            findGoodSolution(start, patterns, best, budget);
        if (const auto moves = Deepening(start, patterns, budget).search(best.atLeast, visits)) {
            best.moves = moves;
            break;
        }
    }
    return best;
}

} // namespace lab::tiles

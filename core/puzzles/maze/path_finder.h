#pragma once

#include "core/puzzles/maze/maze_setup.h"
#include "core/puzzles/maze/monotone_queue.h"

#include <QRect>

namespace lab::maze {

/// The tuned search: jump points on even ground with diagonals, else A*. Its tables outlive a search, so that
/// the next one on the same maze starts at once.
class PathFinder {
public:
    /// This thread's own. It holds until the thread asks for that of another maze.
    static PathFinder &of(const MazeSetup &setup);

    PathFinder(const Grid &grid, bool hasDiagonals);

    /// To the nearest of the goals.
    Found cheapestPath(Cell start, std::span<const Cell> goals, Budget &budget);
    /// To each of the goals, which must all differ and be within reach.
    std::vector<Cost> distances(Cell start, std::span<const Cell> goals);

private:
    /// A cell's number on the grid with a wall all round it.
    using Index = int;

    struct Record {
        Cost g = 0;
        Index parent = 0;
        /// The number of the search that last reached it, plus 1 once it is visited.
        std::uint32_t search = 0;
    };

    Index indexAt(Cell cell) const { return offsetOf(cell) + stride_ + 1; }
    Index offsetOf(Cell step) const { return (step.y() * stride_) + step.x(); }
    Cell cellAt(Index index) const { return {(index % stride_) - 1, (index / stride_) - 1}; }
    bool isOpen(Index index) const { return ground_[toSize(index)] != wall; }
    bool isGoal(Index index) const { return isGoal_[toSize(index)]; }

    void begin(Cell start, std::span<const Cell> goals, QRect aim);
    void markGoal(Cell cell, bool marked);
    void reach(Cell cell, Cost g, Index parent);
    std::optional<Index> takeNext();
    void stepFrom(Index index);

    std::size_t stopBit(Cell cell, std::size_t direction) const;
    void markStops(Cell cell);
    void jumpFrom(Index index);
    void jumpStraight(Cell cell, std::size_t direction, Cost g, Index parent);
    void jumpDiagonally(Cell cell, Cell step, Cost g, Index parent);

    Grid grid_;
    bool hasDiagonals_;
    bool jumps_;
    int stride_;
    std::vector<Ground> ground_;
    std::vector<Record> records_;
    /// For each straight direction, a bit per cell at which a scan stops, laid out along that direction.
    std::array<std::vector<std::uint64_t>, 4> stops_;
    std::vector<bool> isGoal_;
    std::vector<Cell> goals_;
    /// The estimate is the distance to this box around the goals.
    QRect aim_;
    std::uint32_t search_ = 0;
    MonotoneQueue queue_;
};

} // namespace lab::maze

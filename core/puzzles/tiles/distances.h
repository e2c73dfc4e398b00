#pragma once

#include "core/puzzles/tiles/board.h"

namespace lab::tiles {

/// How far the tiles are from their homes in a goal. The blank never counts.
class Distances {
public:
    explicit Distances(const Board &goal);

    // Each gives the share of the tile in every cell.
    Numbers manhattan(const Board &board) const;
    Numbers misplaced(const Board &board) const;
    /// 1 for each of the fewest tiles that must leave their own row, or their own column, to let others pass.
    Numbers conflicts(const Board &board) const;
    /// Manhattan, and two more moves for each conflict.
    Numbers linearConflict(const Board &board) const;

private:
    void addConflicts(const Board &board, Cell first, std::size_t stride, std::size_t length,
                      Numbers &shares) const;

    Numbers homes_;
    /// By tile and cell.
    std::array<Numbers, mostCells> steps_{};
};

int sumOf(const Numbers &shares);

} // namespace lab::tiles

#include "core/puzzles/tiles/distances.h"

#include <numeric>

namespace lab::tiles {

Distances::Distances(const Board &goal) : homes_(goal.cellsOfTiles())
{
    for (std::size_t tile = 1; tile < goal.cells(); ++tile) {
        for (Cell cell = 0; cell < goal.cells(); ++cell)
            steps_[tile][cell] = static_cast<std::uint8_t>(goal.shape().distance(cell, homes_[tile]));
    }
}

Numbers Distances::manhattan(const Board &board) const
{
    Numbers shares{};
    for (Cell cell = 0; cell < board.cells(); ++cell)
        shares[cell] = steps_[board[cell]][cell];
    return shares;
}

Numbers Distances::misplaced(const Board &board) const
{
    Numbers shares = manhattan(board);
    for (std::uint8_t &share : shares)
        share = std::min<std::uint8_t>(share, 1);
    return shares;
}

Numbers Distances::conflicts(const Board &board) const
{
    const Shape shape = board.shape();
    Numbers shares{};
    for (Cell first = 0; first < shape.cells(); first += shape.width)
        addConflicts(board, first, 1, shape.width, shares);
    for (Cell first = 0; first < shape.width; ++first)
        addConflicts(board, first, shape.width, shape.height, shares);
    return shares;
}

Numbers Distances::linearConflict(const Board &board) const
{
    Numbers shares = manhattan(board);
    std::ranges::transform(shares, conflicts(board), shares.begin(), [](int steps, int detours) {
        return static_cast<std::uint8_t>(steps + (2 * detours));
    });
    return shares;
}

/// Of the tiles that belong in a line, the longest run whose homes rise can stay in it. To count each pair
/// that is out of order would overestimate.
void Distances::addConflicts(const Board &board, Cell first, std::size_t stride, std::size_t length,
                             Numbers &shares) const
{
    const Cell last = first + (stride * (length - 1));
    // For each tile that belongs here, the longest such run that ends with it, as a bit for each position.
    std::array<unsigned, longestSide> runs{};
    unsigned belonging = 0;
    const auto homeAt = [&](std::size_t position) { return homes_[board[first + (position * stride)]]; };
    const auto size = [](unsigned run) { return std::popcount(run); };
    for (std::size_t position = 0, cell = first; position < length; ++position, cell += stride) {
        const Numbers &steps = steps_[board[cell]];
        if (cell == board.blank() || steps[first] + steps[last] + 1U != length)
            continue;
        for (std::size_t earlier = 0; earlier < position; ++earlier) {
            if (homeAt(earlier) < homeAt(position))
                runs[position] = std::ranges::max(runs[position], runs[earlier], {}, size);
        }
        runs[position] |= 1U << position;
        belonging |= 1U << position;
    }
    if (std::has_single_bit(belonging) || belonging == 0)
        return;
    for (unsigned leaving = belonging & ~std::ranges::max(runs, {}, size); leaving != 0;
         leaving &= leaving - 1)
        ++shares[first + (stride * static_cast<std::size_t>(std::countr_zero(leaving)))];
}

int sumOf(const Numbers &shares)
{
    return std::accumulate(shares.begin(), shares.end(), 0);
}

} // namespace lab::tiles

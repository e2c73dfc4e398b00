#include "core/puzzles/tiles/board.h"

namespace lab::tiles {

Board::Board(Shape shape, Cell blank) : blank_(static_cast<std::uint8_t>(blank)), shape_(shape)
{
    Tile last = 0;
    for (Cell cell = 0; cell < cells(); ++cell)
        tiles_[cell] = cell == blank ? blankTile : ++last;
}

Board::Board(Shape shape, std::span<const Tile> tiles)
    : blank_(static_cast<std::uint8_t>(std::ranges::find(tiles, blankTile) - tiles.begin())), shape_(shape)
{
    std::ranges::copy(tiles, tiles_.begin());
}

Numbers Board::cellsOfTiles() const
{
    Numbers found{};
    for (Cell cell = 0; cell < cells(); ++cell)
        found[tiles_[cell]] = static_cast<std::uint8_t>(cell);
    return found;
}

Parity::Parity(const Board &board, const Board &goal)
    : blankTerm(board.shape().distance(board.blank(), goal.blank()) % 2)
{
    const Numbers homes = goal.cellsOfTiles();
    for (Cell cell = 0; cell < board.cells(); ++cell) {
        for (Cell later = cell + 1; later < board.cells(); ++later) {
            if (homes[board[later]] < homes[board[cell]])
                ++inversionsAt[cell];
        }
        inversions += inversionsAt[cell];
    }
}

Board shuffled(const Board &goal, Random &random)
{
    Board board = goal;
    do {
        for (Cell left = board.cells(); left > 1; --left)
            board = board.swapped(left - 1, random.below(left));
    } while (!Parity(board, goal).isSolvable());
    return board;
}

Board scrambled(const Board &goal, std::size_t moves, Random &random)
{
    Board board = goal;
    std::optional<Direction> back;
    while (moves > 0) {
        const Direction direction = directions[random.below(directions.size())];
        if (direction != back && board.canMove(direction)) {
            board = board.moved(direction);
            back = opposite(direction);
            --moves;
        }
    }
    return board;
}

} // namespace lab::tiles

#pragma once

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>

namespace lab::tiles {

inline constexpr std::size_t shortestSide = 2;
inline constexpr std::size_t longestSide = 5;
inline constexpr std::size_t mostCells = longestSide * longestSide;

/// Counted row by row, from 0 at the top left.
using Cell = std::size_t;
using Tile = std::uint8_t;
inline constexpr Tile blankTile = 0;

/// A number for each cell, or for each tile.
using Numbers = std::array<std::uint8_t, mostCells>;

/// Where the blank goes. They are in the order of their letters, which ties by name follow.
enum class Direction : std::uint8_t { Down, Left, Right, Up };
inline constexpr std::string_view directionLetters = "DLRU";
inline constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(3 - static_cast<int>(direction));
}

struct Shape {
    std::uint8_t width = 3;
    std::uint8_t height = 3;

    std::size_t cells() const { return std::size_t{width} * height; }
    int row(Cell cell) const { return static_cast<int>(cell) / width; }
    int column(Cell cell) const { return static_cast<int>(cell) % width; }
    Cell cellAt(int down, int across) const
    {
        return (static_cast<Cell>(down) * width) + static_cast<Cell>(across);
    }
    int distance(Cell from, Cell to) const
    {
        return std::abs(row(from) - row(to)) + std::abs(column(from) - column(to));
    }

    /// Empty at the edge.
    std::optional<Cell> beside(Cell cell, Direction direction) const
    {
        switch (direction) {
        case Direction::Up: return cell >= width ? std::optional(cell - width) : std::nullopt;
        case Direction::Down: return cell + width < cells() ? std::optional(cell + width) : std::nullopt;
        case Direction::Left: return column(cell) > 0 ? std::optional(cell - 1) : std::nullopt;
        case Direction::Right: break;
        }
        return column(cell) + 1 < width ? std::optional(cell + 1) : std::nullopt;
    }

    /// The two cells are in one row or column.
    Direction towards(Cell from, Cell to) const
    {
        if (row(from) == row(to))
            return to < from ? Direction::Left : Direction::Right;
        return to < from ? Direction::Up : Direction::Down;
    }

    auto operator<=>(const Shape &) const = default;
};

/// An arrangement of the tiles: the state of a search.
class Board {
public:
    /// The tiles in order, around a blank in that cell.
    explicit Board(Shape shape = {}, Cell blank = 0);
    /// `tiles` has each tile and the blank once.
    Board(Shape shape, std::span<const Tile> tiles);

    Shape shape() const { return shape_; }
    std::size_t cells() const { return shape_.cells(); }
    Tile operator[](Cell cell) const { return tiles_[cell]; }
    Cell blank() const { return blank_; }
    /// The cell of each tile.
    Numbers cellsOfTiles() const;

    bool canMove(Direction direction) const { return shape_.beside(blank_, direction).has_value(); }
    Board moved(Direction direction) const
    {
        return swapped(blank_, shape_.beside(blank_, direction).value_or(blank_));
    }

    Board swapped(Cell one, Cell other) const
    {
        Board next = *this;
        std::swap(next.tiles_[one], next.tiles_[other]);
        if (blank_ == one || blank_ == other)
            next.blank_ = static_cast<std::uint8_t>(one + other - blank_);
        return next;
    }

    bool operator==(const Board &) const = default;

    /// For boost::hash.
    friend std::size_t hash_value(const Board &board)
    {
        // The last cell follows from the others.
        std::array<std::uint64_t, 3> words{};
        std::memcpy(words.data(), board.tiles_.data(), sizeof words);
        constexpr std::uint64_t odd = 0xD6E8FEB86659FD93;
        return std::rotl((std::rotl(words[0] * odd, 29) ^ words[1]) * odd, 29) ^ words[2];
    }

private:
    Numbers tiles_{};
    std::uint8_t blank_ = 0;
    Shape shape_;
};

/// Decides whether a board can reach a goal. A move changes both of its parts by an odd number.
struct Parity {
    Parity(const Board &board, const Board &goal);

    /// For each cell, the later cells whose tile comes earlier in the goal. The blank counts as a tile.
    Numbers inversionsAt{};
    int inversions = 0;
    /// 1 if the blank is an odd number of moves from its cell in the goal.
    int blankTerm = 0;

    int sum() const { return inversions + blankTerm; }
    bool isSolvable() const { return sum() % 2 == 0; }
};

/// Any board that can reach the goal, each as likely.
Board shuffled(const Board &goal, Random &random);
/// The goal after that many random moves, none of which takes back the one before.
Board scrambled(const Board &goal, std::size_t moves, Random &random);

} // namespace lab::tiles

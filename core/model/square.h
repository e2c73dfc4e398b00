#pragma once

#include "core/base/result.h"
#include "core/timeline/step.h"

#include <compare>
#include <vector>

namespace lab {

/// A square of a chequered board, counted from 0: a1 is {0, 0}.
struct Square {
    int file = 0;
    int rank = 0;

    auto operator<=>(const Square &) const = default;
};

/// A board's size, which numbers its squares rank by rank.
struct BoardSize {
    int width = 8;
    int height = 8;

    std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }

    bool contains(Square square) const
    {
        return square.file >= 0 && square.file < width && square.rank >= 0 && square.rank < height;
    }

    Place placeOf(Square square) const
    {
        return Place{static_cast<std::uint32_t>((square.rank * width) + square.file)};
    }
    Square squareOf(Place place) const
    {
        return {static_cast<int>(place) % width, static_cast<int>(place) / width};
    }

    /// Fails with a message that names the square and the board, unless the square is on it.
    Result<> require(Square square, const QString &option) const;

    bool operator==(const BoardSize &) const = default;
};

/// Reads "8", or "5x8" for width and height.
Result<BoardSize> parseBoardSize(const QString &text, int largestSide, int smallestSide = 1);
QString boardSizeText(BoardSize size);

/// a, b, ..., z, aa, ab, ...
QString fileName(int file);
QString squareName(Square square);
QString squareNames(const std::vector<Square> &squares);

/// Reads squares written as "e6" or "5,6", with spaces, commas or semicolons between them.
Result<std::vector<Square>> parseSquares(const QString &text);

/// Reads one square, or none from an empty text.
Result<std::optional<Square>> parseSquare(const QString &text);

} // namespace lab

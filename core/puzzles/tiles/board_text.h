#pragma once

#include "core/formats/column.h"
#include "core/puzzles/tiles/board.h"

namespace lab::tiles {

/// "1 2 3/4 _ 6/7 5 8"
QString boardText(const Board &board);
/// "4x3", the width first.
QString shapeText(Shape shape);

/// Reads a board as it is typed, printed by a program or saved by a spreadsheet. Cells with no rows make a
/// square, or else the `usual` shape.
Result<Board> parseBoard(const QString &text, Shape usual = {});

/// The text of each board in a list with one a line. A column of numbers before the boards, or of lengths
/// after them, is left out where all the lines bear it out.
Result<std::vector<ListedValue>> listedBoards(const QString &text, std::size_t most);

} // namespace lab::tiles

#pragma once

#include "core/puzzles/puzzle_list.h"
#include "ui/boardkit/board_widget.h"

namespace lab {

struct BoardKind {
    const BoardPainter &(*painter)();
    BoardWidget *(*makeWidget)(Workbench &);
};

template <class Widget>
BoardWidget *makeBoardWidget(Workbench &bench)
{
    return new Widget(bench);
}

#define LAB_DECLARE_BOARD(name) extern const BoardKind name##Board;
LAB_FOR_EACH_PUZZLE(LAB_DECLARE_BOARD)

const BoardKind &boardOf(const Puzzle &puzzle);

} // namespace lab

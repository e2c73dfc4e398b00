#include "ui/boardkit/board_registry.h"

#include "core/model/registry.h"
#include "core/puzzles/puzzle_list.h"

#include <array>

namespace lab {

#define LAB_DECLARE_BOARD(name) extern const BoardKind name##Board;
LAB_FOR_EACH_PUZZLE(LAB_DECLARE_BOARD)

const BoardKind &boardOf(const Puzzle &puzzle)
{
#define LAB_BOARD_ADDRESS(name) &name##Board,
    static const std::array kinds{LAB_FOR_EACH_PUZZLE(LAB_BOARD_ADDRESS)};
    return *kinds.at(indexOf(puzzle));
}

const BoardPainter &painterOf(const Puzzle &puzzle)
{
    return boardOf(puzzle).painter();
}

} // namespace lab

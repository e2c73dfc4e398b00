#include "ui/boardkit/board_registry.h"

#include "core/model/registry.h"

#include <array>

namespace lab {

const BoardKind &boardOf(const Puzzle &puzzle)
{
#define LAB_BOARD_ADDRESS(name) &name##Board,
    static const std::array kinds{LAB_FOR_EACH_PUZZLE(LAB_BOARD_ADDRESS)};
    return *kinds.at(indexOf(puzzle));
}

} // namespace lab

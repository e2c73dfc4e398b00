#include "core/model/registry.h"

#include "core/puzzles/puzzle_list.h"

#include <array>

namespace lab {

#define LAB_DECLARE_PUZZLE(name) extern const Puzzle name##Puzzle;
LAB_FOR_EACH_PUZZLE(LAB_DECLARE_PUZZLE)

std::span<const Puzzle *const> puzzles()
{
#define LAB_PUZZLE_ADDRESS(name) &name##Puzzle,
    static const std::array all{LAB_FOR_EACH_PUZZLE(LAB_PUZZLE_ADDRESS)};
    return all;
}

std::size_t indexOf(const Puzzle &puzzle)
{
    return toSize(std::ranges::find(puzzles(), &puzzle) - puzzles().begin());
}

const Puzzle *findPuzzle(const QString &name)
{
    const auto found = std::ranges::find_if(puzzles(), [&](const Puzzle *puzzle) {
        return name.compare(puzzle->name, Qt::CaseInsensitive) == 0;
    });
    return found == puzzles().end() ? nullptr : *found;
}

} // namespace lab

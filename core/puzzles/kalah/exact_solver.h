#pragma once

#include "core/puzzles/kalah/kalah_board.h"
#include "core/timeline/budget.h"

#include <optional>
#include <vector>

// Each of these returns nothing if the budget stops it. Its tables grow with the work done; once they reach
// the memory limit it goes on with those it has. Values are final margins for the board's mover, with the
// stores counted in.
namespace lab {

/// How much of a perfect game to find.
enum class LineLength : std::uint8_t { None, FirstMove, WholeGame };

struct PerfectPlay {
    int value = 0;
    /// Of equally good moves, the lowest house.
    std::vector<House> line;
};

std::optional<PerfectPlay> solveKalah(const KalahBoard &board, LineLength length, Budget &budget);

/// The value after each of the mover's houses; none for an empty house.
using HouseValues = std::vector<std::optional<int>>;

std::optional<HouseValues> solveEachHouse(const KalahBoard &board, Budget &budget);

} // namespace lab

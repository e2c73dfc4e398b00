#pragma once

#include "core/base/big_count.h"
#include "core/puzzles/kalah/kalah_board.h"
#include "core/timeline/budget.h"

#include <optional>
#include <vector>

namespace lab {

/// The ways in which a game can end, as one player sees them.
struct Endings {
    BigCount wins;
    BigCount losses;
    BigCount draws;

    BigCount total() const { return wins + losses + draws; }
    bool operator==(const Endings &) const = default;
};

/// The endings for the board's mover after each of their houses; all 0 for an empty house. Equal positions
/// are counted once. Returns nothing if the budget stops it. The game must not be over.
std::optional<std::vector<Endings>> countEndings(const KalahBoard &board, Budget &budget);

} // namespace lab

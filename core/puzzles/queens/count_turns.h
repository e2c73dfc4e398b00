#pragma once

#include "core/puzzles/queens/count_ledger.h"

namespace lab {

/// Counts each completion of an opening on the edges once for every turn, by a quarter, a half or three
/// quarters, that leaves it as it is. Such a board is settled by its lower half, so the search is tiny.
std::uint64_t completionsUnchangedByTurns(const QueensOpening &opening, QueensVisits &visits);

} // namespace lab

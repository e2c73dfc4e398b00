#pragma once

#include "core/base/instructions.h"
#include "core/puzzles/chess/rules/position.h"
#include "core/timeline/budget.h"

namespace lab::chess {

/// Far beyond what can be counted; it bounds the recursion.
constexpr int deepestPerft = 32;

struct PerftOptions {
    /// 0 is one for each core.
    unsigned threads = 0;
    Instructions instructions = fastestInstructions();
};

/// The number of move sequences of `depth` plies, or nothing if the budget ran out. Leaves are counted
/// without being played, so the visits are the positions above them, on any number of threads.
std::optional<std::uint64_t> perft(const Position &position, int depth, Budget &budget,
                                   const PerftOptions &options = {});

} // namespace lab::chess

#pragma once

#include "core/puzzles/queens/queens_setup.h"

namespace lab {

enum class QueensMethod : std::uint8_t {
    Backtracking,
    BruteForce,
    Permutations,
    Bitmask,
    ForwardChecking,
    MinConflicts,
    Construction,
};

Description describeQueensMethod(QueensMethod method);

/// Empty for the tuned solver.
std::optional<QueensMethod> queensMethodOf(const Algorithm &algorithm);

QString explainQueensStep(const Moment &moment, QueensMethod method);

/// The queens that stand at a step, the given ones first and the one placed last at the end.
std::vector<Square> queensAt(const Moment &moment);

/// Up to `most` pairs of queens that attack each other.
std::vector<std::pair<Square, Square>> attackingPairs(const std::vector<Square> &queens, int size,
                                                      std::size_t most);

} // namespace lab

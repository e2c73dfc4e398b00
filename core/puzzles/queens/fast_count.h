#pragma once

#include "core/base/instructions.h"
#include "core/puzzles/queens/queens_setup.h"

namespace lab {

/// Counts the solutions, and the fundamental ones, on the set-up's threads. No count depends on the number
/// of threads or on the vectors, not even that of the visits.
///
/// The tree is that of `bitmask`, cut into openings that use the board's symmetry (count_openings.h).
/// Backtracking loses most of its time to branches that the processor cannot predict, so the boards of a
/// rank are piled up and advanced in batches, with no branch and eight at a time (count_piles.h). Those
/// boards are only masks, which cannot tell a fundamental solution from its images; that number follows
/// from the few solutions that a turn leaves unchanged (count_turns.h).
Answer fastQueensCount(const QueensSetup &setup, Budget &budget, Vectors vectors = widestVectors());

} // namespace lab

#pragma once

#include "core/base/stop_flag.h"
#include "core/puzzles/queens/queens_setup.h"

namespace lab {

/// A square can be turned four ways, and each of those mirrored.
inline constexpr int squareSymmetries = 8;

/// The different boards that turning and mirroring make of a solution, itself included, in ascending order.
std::vector<QueenFiles> symmetricImages(const QueenFiles &files);

/// The number of those images if the solution is the first of them, else 0. Summed over all solutions, it
/// counts each of them once. Allocates nothing at the sizes that can be counted.
int solutionsStoodFor(std::span<const int> files);

/// Whether the solution is the one that stands for its images.
inline bool isFundamental(const QueenFiles &files)
{
    return solutionsStoodFor(files) > 0;
}

struct SolutionGallery {
    /// Each holds one solution's symmetric images. In ascending order.
    std::vector<std::vector<QueenFiles>> groups;
    /// Whether the board is known to have no other solution.
    bool complete = false;
};

/// The solutions of the empty board: at most `mostGroups` groups, and those that two seconds can find.
SolutionGallery solutionGallery(int size, std::size_t mostGroups, const StopFlag &stop = {});

} // namespace lab

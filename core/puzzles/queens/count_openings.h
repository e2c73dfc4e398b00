#pragma once

#include "core/base/text.h"
#include "core/puzzles/queens/queens_setup.h"

#include <array>
#include <limits>
#include <memory_resource>
#include <vector>

namespace lab {

/// A bit per file, the lowest for file a.
using FileBits = std::uint32_t;
static_assert(std::numeric_limits<FileBits>::digits >= QueensSetup::largestCountedSize);

/// A board with a few queens on it, whose completions one thread counts.
class QueensOpening {
public:
    /// `weight` is the number of openings, this one and its images, that have equally many completions.
    explicit QueensOpening(int size, int weight = 1);

    int size() const { return size_; }
    int weight() const { return weight_; }
    bool isOpen(int rank) const { return files_[toSize(rank)] == noFile; }
    /// Of the queen on a rank that is not open.
    int file(int rank) const { return files_[toSize(rank)]; }
    /// The first open rank from `rank` on, else the size.
    int nextOpenRank(int rank) const;
    /// The files of an open rank that no queen attacks.
    FileBits safeFiles(int rank) const;

    void place(Square queen) { files_[toSize(queen.rank)] = static_cast<std::uint8_t>(queen.file); }
    void clear(int rank) { files_[toSize(rank)] = noFile; }

private:
    static constexpr std::uint8_t noFile = 0xff;

    std::array<std::uint8_t, QueensSetup::largestCountedSize> files_{};
    std::uint8_t size_;
    std::uint8_t weight_;
};

using QueensOpenings = std::pmr::vector<QueensOpening>;

/// Openings whose completions, taken by weight, are the set-up's solutions. Each opening made is a visit.
///
/// On an empty board they are the ways to give all four edges their queen, one of each family that turning
/// and mirroring make. That leaves an eighth of the work, and queens on the edges prune the search from
/// its first rank on. Given queens break the symmetry, so there the lowest ranks are filled in every way.
QueensOpenings queensOpenings(const QueensSetup &setup, Budget &budget);

} // namespace lab

#pragma once

#include "core/base/instructions.h"
#include "core/puzzles/queens/count_openings.h"

namespace lab {

/// The boards that wait for a queen on one rank. Each is four masks of that rank's files, and each kind of
/// mask has an array of its own, from which a vector loads eight boards at once.
struct alignas(64) QueensPile {
    /// The most boards to advance in one go. A few piles of this size fit the first cache.
    static constexpr std::size_t batch = 128;
    /// A pile of less than a batch may gain another, and a vector may reach past the last board.
    using Masks = std::array<FileBits, (2 * batch) + 16>;

    /// What the queens placed on lower ranks attack.
    Masks straight{};
    Masks rising{};
    Masks falling{};
    /// The safe files not yet tried; never none.
    Masks choices{};
    std::size_t boards = 0;

    /// The files that the opening leaves safe on this rank.
    FileBits allowed = 0;
    /// How many ranks above the pile before it this one lies.
    int climb = 0;
};

/// Tries one more file on each of the last `count` boards of `pile`. A board stays while it has other
/// choices, and the board with the new queen joins `next` if it has any there. `count` is at most a batch,
/// and `next` holds less than one. Both piles end up the same whatever the vectors.
void advanceQueensPile(QueensPile &pile, std::size_t count, QueensPile &next, Vectors vectors);

} // namespace lab

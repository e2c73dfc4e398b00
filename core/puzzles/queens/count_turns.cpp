#include "core/puzzles/queens/count_turns.h"

#include <bit>

namespace lab {
namespace {

bool unchangedByHalfTurn(const QueensOpening &board)
{
    const int last = board.size() - 1;
    for (int rank = 0; rank <= last; ++rank) {
        if (!board.isOpen(rank) &&
            (board.isOpen(last - rank) || board.file(last - rank) != last - board.file(rank)))
            return false;
    }
    return true;
}

bool unchangedByQuarterTurn(const QueensOpening &full)
{
    const int last = full.size() - 1;
    for (int rank = 0; rank <= last; ++rank) {
        if (full.file(full.file(rank)) != last - rank)
            return false;
    }
    return true;
}

/// Places each queen together with her image under a half turn, who is safe from the others if she is.
/// Recurses once for every two ranks.
std::uint64_t completeInPairs(QueensOpening &board, int from, QueensVisits &visits)
{
    const int last = board.size() - 1;
    const int rank = board.nextOpenRank(from);
    if (rank > last)
        return unchangedByQuarterTurn(board) ? 3 : 1;
    std::uint64_t found = 0;
    for (FileBits left = board.safeFiles(rank); left != 0 && visits.take(1) > 0; left &= left - 1) {
        const Square queen{std::countr_zero(left), rank};
        const Square image{last - queen.file, last - rank};
        if (queen != image && queensAttack(queen, image))
            continue;
        board.place(queen);
        board.place(image);
        found += completeInPairs(board, rank + 1, visits);
        board.clear(queen.rank);
        board.clear(image.rank);
    }
    return found;
}

} // namespace

std::uint64_t completionsUnchangedByTurns(const QueensOpening &opening, QueensVisits &visits)
{
    QueensOpening board = opening;
    return unchangedByHalfTurn(board) ? completeInPairs(board, 0, visits) : 0;
}

} // namespace lab

#include "core/puzzles/queens/construction.h"

#include "core/base/text.h"

namespace lab {

QString queensObstacle(int size)
{
    if (size == 2 || size == 3)
        return fill(Text::tr("A %1×%1 board has no room for %1 queens."), size);
    return {};
}

QueenFiles constructQueens(int size)
{
    // The even board's long diagonal stays empty, so an odd size adds a queen in the far corner.
    QueenFiles files(toSize(size), size - 1);
    const int even = size - (size % 2);
    const int half = even / 2;
    for (int rank = 0; rank < half; ++rank) {
        if (even % 6 != 2) {
            files[toSize(rank)] = (2 * rank) + 1;
            files[toSize(half + rank)] = 2 * rank;
        } else {
            const int file = (half - 1 + (2 * rank)) % even;
            files[toSize(rank)] = file;
            files[toSize(even - 1 - rank)] = even - 1 - file;
        }
    }
    return files;
}

} // namespace lab

#include "core/puzzles/queens/min_conflicts.h"

namespace lab {

ConflictBoard::ConflictBoard(const QueensSetup &setup, Random &random)
    : random_(random), given_(setup.size, setup.placed), board_(given_)
{
}

Square ConflictBoard::improve()
{
    Square vacated{-1, 0};
    if (board_.isFull()) {
        // A queen stands on four lines, so it counts itself four times.
        std::vector<std::size_t> attacked;
        for (std::size_t index = given_.queens().size(); index < board_.queens().size(); ++index) {
            if (board_.attacks(board_.queens()[index]) > 4)
                attacked.push_back(index);
        }
        const std::size_t chosen = attacked[random_.below(attacked.size())];
        vacated = board_.queens()[chosen];
        board_.lift(chosen);
    } else {
        while (board_.hasRank(nextRank_))
            ++nextRank_;
        vacated.rank = nextRank_;
    }
    const Square square = quietest(vacated.rank, vacated.file);
    board_.place(square);
    return square;
}

Square ConflictBoard::quietest(int rank, int exceptFile)
{
    const bool anyGiven = !given_.queens().empty();
    std::vector<int> best;
    int fewest = std::numeric_limits<int>::max();
    for (int file = 0; file < board_.size(); ++file) {
        int attacks = board_.attacks({file, rank});
        // A given queen never moves away, so its attack outweighs all others.
        if (attacks <= fewest && anyGiven && given_.attacks({file, rank}) > 0)
            attacks += 4 * board_.size();
        if (attacks > fewest || file == exceptFile)
            continue;
        if (attacks < fewest)
            best.clear();
        fewest = attacks;
        best.push_back(file);
    }
    return {best[random_.below(best.size())], rank};
}

} // namespace lab

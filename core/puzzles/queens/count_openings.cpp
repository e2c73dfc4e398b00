#include "core/puzzles/queens/count_openings.h"

#include "core/puzzles/queens/symmetry.h"

#include <bit>
#include <utility>

namespace lab {
namespace {

/// Where the queen of each edge stands along it. A queen in a corner serves two edges.
struct EdgeQueens {
    int bottom = 0;
    int top = 0;
    int left = 0;
    int right = 0;

    auto operator<=>(const EdgeQueens &) const = default;

    std::array<Square, 4> squares(int last) const
    {
        return {{{bottom, 0}, {top, last}, {0, left}, {last, right}}};
    }

    /// The bits of `symmetry` mirror the files, mirror the ranks and swap the two.
    EdgeQueens image(int symmetry, int last) const
    {
        EdgeQueens edges = *this;
        if ((symmetry & 1) != 0)
            edges = {last - edges.bottom, last - edges.top, edges.right, edges.left};
        if ((symmetry & 2) != 0)
            edges = {edges.top, edges.bottom, last - edges.left, last - edges.right};
        if ((symmetry & 4) != 0)
            edges = {edges.left, edges.right, edges.bottom, edges.top};
        return edges;
    }

    /// The search starts at the bottom, and a queen near the middle of that edge attacks the most there.
    bool searchedRatherThan(const EdgeQueens &other, int last) const
    {
        const auto offCentre = [last](const EdgeQueens &edges) {
            return std::abs((2 * edges.bottom) - last);
        };
        return std::pair(offCentre(*this), *this) < std::pair(offCentre(other), other);
    }

    /// The number of different images if this is the one to search, else 0.
    int imagesStoodFor(int last) const
    {
        int unchanged = 1;
        for (int symmetry = 1; symmetry < squareSymmetries; ++symmetry) {
            const EdgeQueens other = image(symmetry, last);
            if (other.searchedRatherThan(*this, last))
                return 0;
            unchanged += other == *this ? 1 : 0;
        }
        return squareSymmetries / unchanged;
    }

    bool peaceful(int last) const
    {
        const std::array queens = squares(last);
        for (std::size_t one = 1; one < queens.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                if (queens[one] != queens[other] && queensAttack(queens[one], queens[other]))
                    return false;
            }
        }
        return true;
    }
};

QueensOpenings edgeOpenings(int size, Budget &budget)
{
    QueensOpenings openings(budget.memory());
    const int last = size - 1;
    // Of two mirror images, the one with its bottom queen on the left is searched.
    for (int bottom = 0; bottom <= last / 2; ++bottom) {
        for (int top = 0; top < size; ++top) {
            for (int sides = 0; sides < size * size; ++sides) {
                const EdgeQueens edges{bottom, top, sides / size, sides % size};
                const int weight = edges.imagesStoodFor(last);
                if (weight == 0 || !edges.peaceful(last))
                    continue;
                if (!budget.takeVisit())
                    return {};
                QueensOpening &opening = openings.emplace_back(size, weight);
                for (const Square queen : edges.squares(last))
                    opening.place(queen);
            }
        }
    }
    return openings;
}

/// Enough openings to keep the threads equally busy and the progress smooth.
QueensOpenings openingsAroundGivenQueens(const QueensSetup &setup, Budget &budget)
{
    constexpr std::size_t enough = 1000;
    constexpr int ranksWorthAnOpening = 9;
    QueensOpening given(setup.size);
    for (const Square queen : setup.placed)
        given.place(queen);
    QueensOpenings openings(1, given, budget.memory());
    int rank = given.nextOpenRank(0);
    for (int open = setup.size - toInt(setup.placed.size());
         open > ranksWorthAnOpening && openings.size() < enough; --open) {
        QueensOpenings longer(budget.memory());
        for (const QueensOpening &opening : openings) {
            for (FileBits left = opening.safeFiles(rank); left != 0; left &= left - 1) {
                if (!budget.takeVisit())
                    return {};
                longer.emplace_back(opening).place({std::countr_zero(left), rank});
            }
        }
        openings = std::move(longer);
        rank = given.nextOpenRank(rank + 1);
    }
    return openings;
}

} // namespace

QueensOpening::QueensOpening(int size, int weight)
    : size_(static_cast<std::uint8_t>(size)), weight_(static_cast<std::uint8_t>(weight))
{
    files_.fill(noFile);
}

int QueensOpening::nextOpenRank(int rank) const
{
    while (rank < size() && !isOpen(rank))
        ++rank;
    return rank;
}

FileBits QueensOpening::safeFiles(int rank) const
{
    FileBits safe = ~FileBits{0} >> (std::numeric_limits<FileBits>::digits - size());
    for (int other = 0; other < size(); ++other) {
        if (isOpen(other))
            continue;
        const FileBits queen = FileBits{1} << file(other);
        const int distance = std::abs(other - rank);
        safe &= ~(queen | (queen << distance) | (queen >> distance));
    }
    return safe;
}

QueensOpenings queensOpenings(const QueensSetup &setup, Budget &budget)
{
    return setup.placed.empty() ? edgeOpenings(setup.size, budget) : openingsAroundGivenQueens(setup, budget);
}

} // namespace lab

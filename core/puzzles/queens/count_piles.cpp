#include "core/puzzles/queens/count_piles.h"

#include <algorithm>
#include <bit>

#ifdef LAB_WITH_AVX2
#include <immintrin.h>
#endif

namespace lab {
namespace {

/// Every board is written, and one that is not wanted is overwritten by the next: there is no branch.
void advanceBoardsSingly(QueensPile &pile, std::size_t count, QueensPile &next)
{
    const auto put = [](QueensPile &onto, std::size_t &at, FileBits straight, FileBits rising,
                        FileBits falling, FileBits choices) {
        onto.straight[at] = straight;
        onto.rising[at] = rising;
        onto.falling[at] = falling;
        onto.choices[at] = choices;
        at += choices != 0 ? 1U : 0U;
    };
    const FileBits allowed = next.allowed;
    const int climb = next.climb;
    const std::size_t end = pile.boards;
    std::size_t kept = end - count;
    std::size_t passed = next.boards;
    for (std::size_t at = kept; at < end; ++at) {
        const FileBits others = pile.choices[at] & (pile.choices[at] - 1);
        const FileBits queen = pile.choices[at] ^ others;
        const FileBits straight = pile.straight[at] | queen;
        const FileBits rising = (pile.rising[at] | queen) << climb;
        const FileBits falling = (pile.falling[at] | queen) >> climb;
        put(pile, kept, pile.straight[at], pile.rising[at], pile.falling[at], others);
        put(next, passed, straight, rising, falling, allowed & ~(straight | rising | falling));
    }
    pile.boards = kept;
    next.boards = passed;
}

#ifdef LAB_WITH_AVX2

constexpr std::size_t boardsPerVector = 8;
using LaneOrder = std::array<std::uint32_t, boardsPerVector>;

/// For each set of lanes, the order that brings them to the front.
alignas(sizeof(LaneOrder)) constexpr auto lanesToFront = [] {
    std::array<LaneOrder, 1U << boardsPerVector> orders{};
    for (unsigned lanes = 0; lanes < orders.size(); ++lanes) {
        std::size_t front = 0;
        for (unsigned left = lanes; left != 0; left &= left - 1)
            orders[lanes][front++] = static_cast<std::uint32_t>(std::countr_zero(left));
    }
    return orders;
}();

struct EightBoards {
    __m256i straight;
    __m256i rising;
    __m256i falling;
    __m256i choices;
};

LAB_WITH_AVX2 inline __m256i loadLanes(const std::uint32_t &first)
{
    return _mm256_loadu_si256(reinterpret_cast<const __m256i_u *>(&first));
}

LAB_WITH_AVX2 inline void storeLanes(std::uint32_t &first, __m256i lanes, __m256i order)
{
    _mm256_storeu_si256(reinterpret_cast<__m256i_u *>(&first), _mm256_permutevar8x32_epi32(lanes, order));
}

/// Writes those of the boards in `lanes` that have a choice side by side, and moves `at` past them.
LAB_WITH_AVX2 inline void putBoards(QueensPile &onto, std::size_t &at, const EightBoards &boards,
                                    unsigned lanes)
{
    const __m256i stuck = _mm256_cmpeq_epi32(boards.choices, _mm256_setzero_si256());
    const unsigned wanted = lanes & ~static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(stuck)));
    const __m256i order = loadLanes(lanesToFront[wanted][0]);
    storeLanes(onto.straight[at], boards.straight, order);
    storeLanes(onto.rising[at], boards.rising, order);
    storeLanes(onto.falling[at], boards.falling, order);
    storeLanes(onto.choices[at], boards.choices, order);
    at += static_cast<std::size_t>(std::popcount(wanted));
}

LAB_WITH_AVX2 void advanceBoardsByEights(QueensPile &pile, std::size_t count, QueensPile &next)
{
    const __m256i allowed = _mm256_set1_epi32(static_cast<int>(next.allowed));
    const __m256i climb = _mm256_set1_epi32(next.climb);
    const std::size_t end = pile.boards;
    std::size_t kept = end - count;
    std::size_t passed = next.boards;
    for (std::size_t at = kept; at < end; at += boardsPerVector) {
        const unsigned lanes = (1U << std::min(end - at, boardsPerVector)) - 1;
        const __m256i choices = loadLanes(pile.choices[at]);
        const EightBoards old{loadLanes(pile.straight[at]), loadLanes(pile.rising[at]),
                              loadLanes(pile.falling[at]),
                              choices & _mm256_sub_epi32(choices, _mm256_set1_epi32(1))};
        const __m256i queen = choices ^ old.choices;
        const __m256i straight = old.straight | queen;
        const __m256i rising = _mm256_sllv_epi32(old.rising | queen, climb);
        const __m256i falling = _mm256_srlv_epi32(old.falling | queen, climb);
        putBoards(pile, kept, old, lanes);
        putBoards(next, passed, {straight, rising, falling, allowed & ~(straight | rising | falling)}, lanes);
    }
    pile.boards = kept;
    next.boards = passed;
}

#endif

} // namespace

void advanceQueensPile(QueensPile &pile, std::size_t count, QueensPile &next,
                       [[maybe_unused]] Vectors vectors)
{
#ifdef LAB_WITH_AVX2
    if (vectors == Vectors::Avx2) {
        advanceBoardsByEights(pile, count, next);
        return;
    }
#endif
    advanceBoardsSingly(pile, count, next);
}

} // namespace lab

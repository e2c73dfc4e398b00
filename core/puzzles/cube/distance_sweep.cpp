#include "core/puzzles/cube/distance_sweep.h"

#include <algorithm>

// A turn made before a sequence lengthens it just as a turn made after it does, so either gives the same
// distances. But a turn made before it leaves each twist at its corner, and only adds to it an amount that
// depends on the arrangement. All 729 cubes of a row therefore move together: adding to the three low twists
// rotates groups of bits within each word, and adding to the three high ones reorders the words.
namespace lab {
namespace {

using SweepRow = DistanceSweep::Row;
constexpr std::uint32_t threeTwists = DistanceSweep::wordBits;

/// The sum of two sets of three twists, as numbers in base 3 with no carry.
constexpr auto twistSums = [] {
    std::array<std::array<std::uint8_t, threeTwists>, threeTwists> sums{};
    for (unsigned a = 0; a < threeTwists; ++a) {
        for (unsigned b = 0; b < threeTwists; ++b) {
            for (const unsigned unit : {1U, 3U, 9U})
                sums[a][b] += static_cast<std::uint8_t>((((a / unit) + (b / unit)) % 3) * unit);
        }
    }
    return sums;
}();

/// Adds an amount to the twist that is worth `unit`. `untwisted` has the bits at which that twist is 0.
template <unsigned unit, std::uint32_t untwisted>
void addTwist(SweepRow &row, unsigned amount)
{
    if (amount == 0)
        return;
    const std::uint32_t rising = amount == 1 ? untwisted | (untwisted << unit) : untwisted;
    for (std::uint32_t &word : row)
        word = ((word & rising) << (amount * unit)) | ((word & ~rising) >> ((3 - amount) * unit));
}

/// The copy tells the compiler that the two do not overlap.
void addRow(SweepRow &target, SweepRow source)
{
    for (std::size_t word = 0; word < source.size(); ++word)
        target[word] |= source[word];
}

void addTwisted(SweepRow &target, SweepRow source, unsigned toBit, unsigned toWord)
{
    addTwist<1, 0111'111'111>(source, toBit % 3);
    addTwist<3, 0007'007'007>(source, toBit / 3 % 3);
    addTwist<9, 0000'000'777>(source, toBit / 9);
    const std::array<std::uint8_t, threeTwists> &words = twistSums[toWord];
#ifdef __GNUC__
#pragma GCC unroll 27
#endif
    for (std::size_t word = 0; word < DistanceSweep::rowWords; ++word)
        target[words[word]] |= source[word];
}

/// Unlike std::popcount, this needs no instruction that a processor may lack, and it vectorises.
constexpr std::uint32_t bitsInWord(std::uint32_t word)
{
    word -= (word >> 1U) & 0x5555'5555U;
    word = (word & 0x3333'3333U) + ((word >> 2U) & 0x3333'3333U);
    word = (word + (word >> 4U)) & 0x0F0F'0F0FU;
    word += word >> 8U;
    return (word + (word >> 16U)) & 63U;
}

} // namespace

DistanceSweep::DistanceSweep(Metric metric)
    : turns_(movesUnder({CubeGoal::Any, metric}).size()),
      seen_(AnchoredCubes::arrangements),
      ring_(AnchoredCubes::arrangements),
      next_(AnchoredCubes::arrangements)
{
    std::vector<Corners> turns;
    for (const std::uint8_t move : movesUnder({CubeGoal::Any, metric}))
        turns.push_back(cornersOfTurn(move));
    links_.reserve(AnchoredCubes::arrangements * turns_);
    Corners cube;
    do {
        for (const Corners &turn : turns) {
            const auto [piece, twist] = turn.after(cube);
            links_.push_back({rankOfPieces<anchorCorner>(piece),
                              static_cast<std::uint8_t>(twist[0] + (3 * twist[1]) + (9 * twist[2])),
                              static_cast<std::uint8_t>(twist[3] + (3 * twist[4]) + (9 * twist[5]))});
        }
    } while (std::next_permutation(cube.piece.begin(), cube.piece.begin() + anchorCorner));
    seen_[0][0] = ring_[0][0] = 1;
}

std::uint64_t DistanceSweep::ringSize() const
{
    std::uint32_t size = 0;
    for (const std::uint16_t row : ringRows_) {
        for (const std::uint32_t word : ring_[row])
            size += bitsInWord(word);
    }
    return size;
}

bool DistanceSweep::advance()
{
    for (const std::uint16_t row : ringRows_) {
        const Row source = ring_[row];
        for (const Link link : std::span(links_).subspan(row * turns_, turns_)) {
            Row &target = next_[link.row];
            if (link.toBit == 0 && link.toWord == 0)
                addRow(target, source);
            else
                addTwisted(target, source, link.toBit, link.toWord);
        }
    }
    ringRows_.clear();
    for (std::uint16_t row = 0; row < AnchoredCubes::arrangements; ++row) {
        const Row reached = next_[row];
        Row seen = seen_[row];
        Row fresh;
        std::uint32_t any = 0;
        for (std::size_t word = 0; word < fresh.size(); ++word) {
            fresh[word] = reached[word] & ~seen[word];
            seen[word] |= reached[word];
            any |= fresh[word];
        }
        ring_[row] = fresh;
        seen_[row] = seen;
        if (any != 0)
            ringRows_.push_back(row);
    }
    return !ringRows_.empty();
}

} // namespace lab

#include "core/puzzles/cube/coordinates.h"

#include <algorithm>

namespace lab {
namespace {

/// The first seven twists as digits in base 3, the lowest first. They decide the eighth.
std::uint16_t rankOfTwists(const Corners &corners)
{
    unsigned rank = 0;
    for (std::size_t corner = anchorCorner; corner-- > 0;)
        rank = (rank * 3) + corners.twist[corner];
    return static_cast<std::uint16_t>(rank);
}

std::array<std::uint8_t, cornerCount> twistsAt(std::uint32_t rank)
{
    std::array<std::uint8_t, cornerCount> twists{};
    std::uint32_t sum = 0;
    for (std::size_t corner = 0; corner < anchorCorner; ++corner, rank /= 3) {
        twists[corner] = static_cast<std::uint8_t>(rank % 3);
        sum += rank % 3;
    }
    twists[anchorCorner] = static_cast<std::uint8_t>((3 - (sum % 3)) % 3);
    return twists;
}

/// Fills in each face's half turn and turn back from its quarter turn.
void deriveTurns(std::vector<TurnTables::Row> &rows)
{
    for (TurnTables::Row &row : rows) {
        for (std::size_t quarter = 0; quarter < turnCount; quarter += 3) {
            row[quarter + 2] = rows[row[quarter]][quarter];
            row[quarter + 1] = rows[row[quarter + 2]][quarter];
        }
    }
}

} // namespace

Turn turnAt(std::size_t index)
{
    constexpr std::array faces{Face::Front, Face::Right, Face::Up, Face::Back, Face::Left, Face::Down};
    constexpr std::array quarters{1, 3, 2};
    return {faces.at(index / 3), quarters.at(index % 3)};
}

std::span<const std::uint8_t> movesUnder(CubeVariant rules)
{
    static constexpr std::array<std::uint8_t, 18> half{0, 1,  2,  3,  4,  5,  6,  7,  8,
                                                       9, 10, 11, 12, 13, 14, 15, 16, 17};
    static constexpr std::array<std::uint8_t, 12> quarter{0, 1, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16};
    const std::span<const std::uint8_t> all =
        rules.metric == Metric::Half ? std::span<const std::uint8_t>(half) : quarter;
    return rules.goal == CubeGoal::Fixed ? all : all.first(all.size() / 2);
}

Place cubeOf(const Corners &corners)
{
    return cubeOf(rankOfPieces(corners.piece), rankOfTwists(corners));
}

Corners cornersOfCube(Place cube)
{
    Corners corners{.twist = twistsAt(twistsOf(cube))};
    // Each digit of the rank chooses among the pieces that are left, which stay in order.
    std::uint32_t rank = arrangementOf(cube);
    std::uint32_t unit = arrangementCount;
    for (std::uint32_t corner = 0; corner < anchorCorner; ++corner, rank %= unit) {
        unit /= 8 - corner;
        const std::span choices = std::span(corners.piece).subspan(corner, (rank / unit) + 1);
        std::ranges::rotate(choices, choices.end() - 1);
    }
    return corners;
}

const Corners &cornersOfTurn(std::size_t index)
{
    static const auto turns = [] {
        std::array<Corners, turnCount> all;
        for (std::size_t turn = 0; turn < turnCount; ++turn)
            all[turn] = cornersOf(sourcesOf(turnAt(turn)));
        return all;
    }();
    return turns.at(index);
}

std::optional<Turn> turnBetween(Place from, Place to)
{
    const Corners corners = cornersOfCube(from);
    for (std::size_t turn = 0; turn < turnCount; ++turn) {
        if (cubeOf(corners.after(cornersOfTurn(turn))) == to)
            return turnAt(turn);
    }
    return std::nullopt;
}

const TurnTables &TurnTables::get()
{
    static const TurnTables tables;
    return tables;
}

TurnTables::TurnTables() : arrangements_(arrangementCount), twists_(twistCount)
{
    std::array<Corners, faceCount> quarterTurns;
    for (std::size_t face = 0; face < faceCount; ++face)
        quarterTurns.at(face) = cornersOfTurn(3 * face);

    pieces_.reserve(arrangementCount);
    Corners cube;
    for (Row &row : arrangements_) {
        pieces_.push_back(cube.piece);
        for (std::size_t face = 0; face < faceCount; ++face)
            row[3 * face] = rankOfPieces(cube.after(quarterTurns[face]).piece);
        std::ranges::next_permutation(cube.piece);
    }
    for (std::uint32_t twists = 0; twists < twistCount; ++twists) {
        cube.twist = twistsAt(twists);
        digits_.push_back(cube.twist);
        for (std::size_t face = 0; face < faceCount; ++face)
            twists_[twists][3 * face] = rankOfTwists(cube.after(quarterTurns[face]));
    }
    deriveTurns(arrangements_);
    deriveTurns(twists_);
}

} // namespace lab

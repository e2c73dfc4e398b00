#include "core/puzzles/cube/anchored_cubes.h"

#include <algorithm>

namespace lab {
namespace {

std::vector<StickerMap> allHolds()
{
    std::vector<StickerMap> holds{identityMap()};
    const std::array rotations{sourcesOf({Face::Right, 1, true}), sourcesOf({Face::Up, 1, true})};
    for (std::size_t known = 0; known < holds.size(); ++known) {
        for (const StickerMap &rotation : rotations) {
            if (const StickerMap next = rearranged(holds[known], rotation);
                std::ranges::count(holds, next) == 0)
                holds.push_back(next);
        }
    }
    return holds;
}

} // namespace

const AnchoredCubes &AnchoredCubes::get()
{
    static const AnchoredCubes cubes;
    return cubes;
}

AnchoredCubes::AnchoredCubes() : holds_(allHolds()), twistTurns_(twists)
{
    const TurnTables &tables = TurnTables::get();
    std::vector<std::uint16_t> numberOfArrangement(arrangementCount);
    std::vector<std::uint32_t> anchored;
    for (std::uint32_t arrangement = 0; arrangement < arrangementCount; ++arrangement) {
        if (tables.cornersOf(cubeOf(arrangement, 0)).piece[anchorCorner] == anchorCorner) {
            numberOfArrangement[arrangement] = static_cast<std::uint16_t>(anchored.size());
            anchored.push_back(arrangement);
        }
    }
    for (const std::uint32_t arrangement : anchored) {
        Row &row = arrangementTurns_.emplace_back();
        for (std::size_t turn = 0; turn < row.size(); ++turn)
            row[turn] = numberOfArrangement[tables.arrangements(arrangement)[turn]];
    }
    // With the last corner untwisted, six digits decide the seventh.
    for (std::uint32_t full = 0; full < twistCount; ++full) {
        for (std::size_t turn = 0;
             turn < Row().size() && tables.cornersOf(cubeOf(0, full)).twist[anchorCorner] == 0; ++turn)
            twistTurns_[full % twists][turn] = static_cast<std::uint16_t>(tables.twists(full)[turn] % twists);
    }
    indexHolds();
}

void AnchoredCubes::indexHolds()
{
    // For each corner and twist, the way to hold the cube that brings the piece there home, untwisted.
    std::array<std::array<Corners, 3>, cornerCount> homing;
    for (const StickerMap &hold : holds_) {
        const Corners move = cornersOf(hold);
        homing.at(move.piece[anchorCorner]).at((3U - move.twist[anchorCorner]) % 3) = move;
    }
    const TurnTables &tables = TurnTables::get();
    anchoredArrangement_.reserve(arrangementCount);
    for (std::uint32_t arrangement = 0; arrangement < arrangementCount; ++arrangement) {
        const Corners cube = tables.cornersOf(cubeOf(arrangement, 0));
        const auto corner =
            static_cast<std::uint8_t>(std::ranges::find(cube.piece, anchorCorner) - cube.piece.begin());
        anchorAt_.push_back(corner);
        auto &row = anchoredArrangement_.emplace_back();
        for (std::size_t twist = 0; twist < 3; ++twist)
            row[twist] = rankOfPieces<anchorCorner>(cube.after(homing[corner][twist]).piece);
    }
    for (std::uint32_t full = 0; full < twistCount; ++full) {
        const Corners cube = tables.cornersOf(cubeOf(0, full));
        auto &row = anchoredTwists_.emplace_back();
        for (std::size_t corner = 0; corner < cornerCount; ++corner)
            row[corner] = {cube.twist[corner],
                           static_cast<std::uint16_t>(
                               twistsOf(cubeOf(cube.after(homing[corner][cube.twist[corner]]))) % twists)};
    }
}

std::uint32_t AnchoredCubes::indexOf(Place cube) const
{
    const std::uint32_t arrangement = arrangementOf(cube);
    const auto [ownTwist, anchoredTwist] = anchoredTwists_[twistsOf(cube)][anchorAt_[arrangement]];
    return (anchoredArrangement_[arrangement][ownTwist] * twists) + anchoredTwist;
}

} // namespace lab

#pragma once

#include "core/puzzles/cube/coordinates.h"

namespace lab {

/// The 3,674,160 cubes whose Down-Back-Left piece is at home, numbered without gaps. Every cube is one
/// of these, held in one of 24 ways.
class AnchoredCubes {
public:
    static constexpr std::uint32_t arrangements = 5040;
    static constexpr std::uint32_t twists = 729;
    static constexpr std::uint32_t count = arrangements * twists;
    /// The turns of Front, Right and Up, which come first among the turns.
    using Row = std::array<std::uint16_t, turnCount / 2>;

    static const AnchoredCubes &get();

    /// The number of the cube once it is held with that piece at home.
    std::uint32_t indexOf(Place cube) const;
    /// The same with no tables, for a cube that is held so already.
    static std::uint32_t indexOfAnchored(const Corners &cube)
    {
        return (rankOfPieces<anchorCorner>(cube.piece) * twists) + (twistsOf(cubeOf(cube)) % twists);
    }

    const Row &arrangementTurns(std::uint32_t arrangement) const { return arrangementTurns_[arrangement]; }
    const Row &twistTurns(std::uint32_t twist) const { return twistTurns_[twist]; }
    /// The 24 ways to hold the cube; the first leaves it as it is.
    const std::vector<StickerMap> &holds() const { return holds_; }

private:
    AnchoredCubes();
    void indexHolds();

    std::vector<StickerMap> holds_;
    std::vector<Row> arrangementTurns_;
    std::vector<Row> twistTurns_;
    /// By arrangement: the corner where the piece is, and for each twist of it, the anchored arrangement.
    std::vector<std::uint8_t> anchorAt_;
    std::vector<std::array<std::uint16_t, 3>> anchoredArrangement_;
    /// By twists and that corner: the piece's own twist, and the anchored twists.
    std::vector<std::array<std::pair<std::uint8_t, std::uint16_t>, cornerCount>> anchoredTwists_;
};

} // namespace lab

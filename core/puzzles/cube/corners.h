#pragma once

#include "core/puzzles/cube/stickers.h"

#include <QString>

#include <tl/expected.hpp>
#include <vector>

namespace lab {

inline constexpr std::size_t cornerCount = 8;
/// Down-Back-Left, which turns of Front, Right and Up leave alone.
inline constexpr std::size_t anchorCorner = 7;

/// A corner's three places: the one on Up or Down, and then round the corner.
const std::array<std::uint8_t, 3> &stickersOfCorner(std::size_t corner);

/// The cube as its eight pieces. Read as a move, it is what that move makes of the solved cube.
struct Corners {
    /// For each corner of the cube, the piece that is there.
    std::array<std::uint8_t, cornerCount> piece{0, 1, 2, 3, 4, 5, 6, 7};
    /// For each corner, which of its three places holds the piece's white or yellow sticker.
    std::array<std::uint8_t, cornerCount> twist{};

    Corners after(const Corners &move) const
    {
        Corners result;
        for (std::size_t corner = 0; corner < cornerCount; ++corner) {
            const int sum = twist[move.piece[corner]] + move.twist[corner];
            result.piece[corner] = piece[move.piece[corner]];
            result.twist[corner] = static_cast<std::uint8_t>(sum < 3 ? sum : sum - 3);
        }
        return result;
    }

    /// For each place, the home of the sticker that is there.
    StickerMap homes() const;
    Facelets colours() const { return rearranged(solvedFacelets(), homes()); }
};

/// Why no turning of a real cube gives these colours.
struct CubeFault {
    QString message;
    std::vector<std::size_t> stickers;
};

tl::expected<Corners, CubeFault> cornersOf(const Facelets &colours);

Corners cornersOf(const StickerMap &move);

} // namespace lab

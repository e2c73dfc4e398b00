#include "core/puzzles/cube/corners.h"

#include "core/base/text.h"
#include "core/puzzles/cube/notation.h"

#include <numeric>

namespace lab {
namespace {

using CornerStickers = std::array<std::array<std::uint8_t, 3>, cornerCount>;

CornerStickers findCornerStickers()
{
    CornerStickers corners{};
    for (std::uint8_t sticker = 0; sticker < stickerCount; ++sticker) {
        const Vector centre = centreOfSticker(sticker);
        const Vector normal = axesOf(faceOfSticker(sticker)).normal;
        const std::size_t corner =
            (centre.x < 0 ? 1U : 0U) + (centre.z < 0 ? 2U : 0U) + (centre.y < 0 ? 4U : 0U);
        // The two sides come in the same sense of rotation on every corner, which is what makes twists add
        // up.
        const bool sideFirst = (normal.x != 0) == (centre.x * centre.y * centre.z > 0);
        const std::size_t side = sideFirst ? 1 : 2;
        corners.at(corner).at(normal.y != 0 ? 0 : side) = sticker;
    }
    return corners;
}

QString cornerName(std::size_t corner)
{
    QStringList names;
    for (const std::uint8_t sticker : stickersOfCorner(corner))
        names.append(faceName(faceOfSticker(sticker)));
    return names.join(u'-');
}

QString cornerColours(const Facelets &colours, std::size_t corner)
{
    QStringList names;
    for (const std::uint8_t sticker : stickersOfCorner(corner))
        names.append(colourName(colours[sticker]));
    return names.join(u'-');
}

tl::unexpected<CubeFault> faultAt(const std::vector<std::size_t> &corners, const QString &message)
{
    CubeFault fault{message, {}};
    for (const std::size_t corner : corners)
        std::ranges::copy(stickersOfCorner(corner), std::back_inserter(fault.stickers));
    return tl::unexpected(fault);
}

std::optional<CubeFault> countFault(const Facelets &colours)
{
    QStringList counts;
    CubeFault fault;
    for (std::size_t index = 0; index < faceCount; ++index) {
        const auto colour = static_cast<Face>(index);
        if (const auto count = std::ranges::count(colours, colour); count != 4)
            counts.append(fill(QStringLiteral("%1 %2"), count, colourName(colour)));
    }
    for (std::size_t sticker = 0; sticker < stickerCount; ++sticker) {
        if (std::ranges::count(colours, colours[sticker]) > 4)
            fault.stickers.push_back(sticker);
    }
    if (counts.isEmpty())
        return std::nullopt;
    fault.message =
        fill(Text::tr("A cube has 4 stickers of each colour, but this one has %1."), counts.join(", "));
    return fault;
}

/// Sets the piece and twist that have the corner's colours. False if there are none.
bool recognise(const Facelets &colours, std::size_t corner, Corners &cube)
{
    for (std::uint8_t piece = 0; piece < cornerCount; ++piece) {
        for (std::uint8_t twist = 0; twist < 3; ++twist) {
            const auto fits = [&](std::size_t side) {
                return colours[stickersOfCorner(corner)[(side + twist) % 3]] ==
                       faceOfSticker(stickersOfCorner(piece)[side]);
            };
            if (fits(0) && fits(1) && fits(2)) {
                cube.piece[corner] = piece;
                cube.twist[corner] = twist;
                return true;
            }
        }
    }
    return false;
}

tl::unexpected<CubeFault> twistFault(const Corners &cube)
{
    // Which corner was twisted cannot be known, unless it is the only one that is.
    std::vector<std::size_t> twisted;
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        if (cube.twist[corner] != 0)
            twisted.push_back(corner);
    }
    if (twisted.size() == 1)
        return faultAt(twisted,
                       fill(Text::tr("The corner at %1 is twisted in place, which no turning can undo."),
                            cornerName(twisted.front())));
    return faultAt(
        twisted,
        Text::tr(
            "A corner is twisted in place, which no turning can undo. Twisting any one corner by hand can mend it."));
}

} // namespace

const std::array<std::uint8_t, 3> &stickersOfCorner(std::size_t corner)
{
    static const CornerStickers corners = findCornerStickers();
    return corners[corner];
}

StickerMap Corners::homes() const
{
    StickerMap map{};
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        for (std::size_t side = 0; side < 3; ++side)
            map[stickersOfCorner(corner)[(side + twist[corner]) % 3]] = stickersOfCorner(piece[corner])[side];
    }
    return map;
}

tl::expected<Corners, CubeFault> cornersOf(const Facelets &colours)
{
    if (const std::optional<CubeFault> fault = countFault(colours))
        return tl::unexpected(*fault);
    Corners cube;
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        if (!recognise(colours, corner, cube))
            return faultAt(
                {corner}, fill(Text::tr("The corner at %1 is %2. No corner has these colours in this order."),
                               cornerName(corner), cornerColours(colours, corner)));
        for (std::size_t earlier = 0; earlier < corner; ++earlier) {
            if (cube.piece[earlier] == cube.piece[corner])
                return faultAt({earlier, corner},
                               fill(Text::tr("The %1 corner appears twice, at %2 and at %3."),
                                    cornerColours(colours, corner), cornerName(earlier), cornerName(corner)));
        }
    }
    if (std::accumulate(cube.twist.begin(), cube.twist.end(), 0) % 3 != 0)
        return twistFault(cube);
    return cube;
}

Corners cornersOf(const StickerMap &move)
{
    const Facelets colours = rearranged(solvedFacelets(), move);
    Corners cube;
    for (std::size_t corner = 0; corner < cornerCount; ++corner)
        recognise(colours, corner, cube);
    return cube;
}

} // namespace lab

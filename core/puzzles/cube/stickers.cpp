#include "core/puzzles/cube/stickers.h"

#include <numeric>

namespace lab {
namespace {

StickerMap quarterTurnSources(Turn turn)
{
    const Vector axis = axesOf(turn.face).normal;
    StickerMap sources{};
    for (std::uint8_t from = 0; from < stickerCount; ++from) {
        Vector point = centreOfSticker(from);
        if (turn.moves(from))
            point = (axis * point.dot(axis)) + point.cross(axis);
        std::size_t to = 0;
        while (centreOfSticker(to) != point)
            ++to;
        sources[to] = from;
    }
    return sources;
}

} // namespace

FaceAxes axesOf(Face face)
{
    constexpr std::array<FaceAxes, faceCount> axes{{{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
                                                    {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
                                                    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
                                                    {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
                                                    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
                                                    {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}}};
    return axes.at(static_cast<std::size_t>(face));
}

Vector centreOfSticker(std::size_t sticker)
{
    const auto [normal, across, down] = axesOf(faceOfSticker(sticker));
    return (normal * 2) + (across * (sticker % 2 == 0 ? -1 : 1)) + (down * (sticker % 4 < 2 ? -1 : 1));
}

StickerMap identityMap()
{
    StickerMap map{};
    std::iota(map.begin(), map.end(), std::uint8_t{0});
    return map;
}

StickerMap sourcesOf(Turn turn)
{
    // By face: its own quarter turn, and then the whole cube's.
    static const auto quarterTurns = [] {
        std::array<std::array<StickerMap, 2>, faceCount> maps{};
        for (std::size_t face = 0; face < faceCount; ++face)
            maps[face] = {quarterTurnSources({static_cast<Face>(face), 1, false}),
                          quarterTurnSources({static_cast<Face>(face), 1, true})};
        return maps;
    }();
    StickerMap sources = identityMap();
    for (int quarter = 0; quarter < turn.quarters; ++quarter)
        sources =
            rearranged(sources, quarterTurns.at(static_cast<std::size_t>(turn.face))[turn.wholeCube ? 1 : 0]);
    return sources;
}

Facelets solvedFacelets()
{
    Facelets colours{};
    for (std::size_t sticker = 0; sticker < stickerCount; ++sticker)
        colours[sticker] = faceOfSticker(sticker);
    return colours;
}

Turn turnDragging(std::size_t sticker, Vector direction)
{
    // Seen from the end of this axis, the drag goes clockwise.
    const Vector axis = direction.cross(axesOf(faceOfSticker(sticker)).normal);
    auto face = Face::Up;
    while (axesOf(face).normal != axis)
        face = static_cast<Face>(static_cast<std::size_t>(face) + 1);
    return centreOfSticker(sticker).dot(axis) > 0 ? Turn{face, 1} : Turn{oppositeOf(face), 3};
}

} // namespace lab

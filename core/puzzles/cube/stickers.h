#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The cube as 24 stickers in space. Everything else about it is derived from this geometry.
namespace lab {

/// A face, and also the colour that it has on the solved cube.
/// Also a colour, by the face that has it. A sticker has none while it waits to be painted.
enum class Face : std::uint8_t { Up, Right, Front, Down, Left, Back, Unpainted };

inline constexpr std::size_t faceCount = 6;
/// Stickers are numbered face by face, each face row by row as it lies in the net.
inline constexpr std::size_t stickerCount = 24;

/// x is to the right, y up and z to the front.
struct Vector {
    int x = 0;
    int y = 0;
    int z = 0;

    bool operator==(const Vector &) const = default;
    constexpr Vector operator+(Vector other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vector operator*(int factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr int dot(Vector other) const { return (x * other.x) + (y * other.y) + (z * other.z); }

    constexpr Vector cross(Vector other) const
    {
        return {(y * other.z) - (z * other.y), (z * other.x) - (x * other.z), (x * other.y) - (y * other.x)};
    }
};

/// A face's outward normal, and the directions of its columns and rows in the net.
struct FaceAxes {
    Vector normal;
    Vector across;
    Vector down;
};

FaceAxes axesOf(Face face);

constexpr Face faceOfSticker(std::size_t sticker)
{
    return static_cast<Face>(sticker / 4);
}

constexpr Face oppositeOf(Face face)
{
    return static_cast<Face>((static_cast<std::size_t>(face) + 3) % faceCount);
}

/// On a cube from -2 to 2.
Vector centreOfSticker(std::size_t sticker);

/// A turn of one face or, as x, y and z do, of the whole cube with it.
struct Turn {
    Face face = Face::Front;
    /// Clockwise: 1, 2, or 3 for a turn back.
    int quarters = 1;
    bool wholeCube = false;

    bool operator==(const Turn &) const = default;
    bool moves(std::size_t sticker) const
    {
        return wholeCube || centreOfSticker(sticker).dot(axesOf(face).normal) > 0;
    }
};

/// For each place, the place whose sticker arrives there.
using StickerMap = std::array<std::uint8_t, stickerCount>;

StickerMap identityMap();
StickerMap sourcesOf(Turn turn);

template <class T>
std::array<T, stickerCount> rearranged(const std::array<T, stickerCount> &stickers, const StickerMap &sources)
{
    std::array<T, stickerCount> after{};
    for (std::size_t place = 0; place < stickerCount; ++place)
        after[place] = stickers[sources[place]];
    return after;
}

/// The colour in each place.
using Facelets = std::array<Face, stickerCount>;

Facelets solvedFacelets();

/// The turn that carries a sticker along `direction`, which lies in its face.
Turn turnDragging(std::size_t sticker, Vector direction);

} // namespace lab

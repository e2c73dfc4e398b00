#pragma once

#include "core/puzzles/cube/cube_setup.h"

#include <QPainter>

namespace lab {

/// A cube as it is drawn, perhaps in the middle of a turn.
struct CubeLook {
    /// By place, after the turn.
    std::array<QColor, stickerCount> colours;
    std::array<QString, stickerCount> labels;
    std::optional<Turn> turn;
    /// How far the turn has come, from 0 to 1.
    qreal phase = 1;
    /// The stickers at fault in an impossible cube.
    std::vector<std::size_t> marked;
};

QColor paintOf(const CubeSetup &setup, Face colour);

/// Colours alone, or with their letters if the set-up labels anything.
CubeLook lookOf(const CubeSetup &setup, const Facelets &colours);
CubeLook lookOf(const CubeSetup &setup, Place cube);

/// The unfolded cube in a box of this shape.
inline constexpr QSizeF netSize(8.45, 6.3);

QRectF stickerInNet(const QRectF &net, std::size_t sticker);
void drawNet(QPainter &painter, const QRectF &net, const CubeLook &look);

/// Where the 3D view is seen from, in degrees.
struct CubeCamera {
    qreal yaw = -32;
    qreal pitch = 26;
};

/// Drawn as flat polygons from back to front, so it needs no OpenGL and exports as vectors.
void drawSolid(QPainter &painter, const QRectF &box, const CubeLook &look, CubeCamera camera);

} // namespace lab

#pragma once

#include "ui/boards/cube/cube_drawing.h"
#include "ui/paint/board_painter.h"

namespace lab {

/// The net, the 3D view beside it, and a caption.
class CubePainter final : public BoardPainter {
public:
    /// In the picture's own units.
    static constexpr QRectF netArea{QPointF(0, 1.3), netSize};
    /// Large in Try, where no figures need its room.
    static QRectF solidAreaIn(const Scene &scene);

    CubeCamera camera;
    /// Shown in place of the scene's cube while the user's own turn is animated.
    std::optional<CubeLook> handLook;
    /// Colour letters whatever the set-up says, so that painting does not rest on colour alone.
    bool lettered = false;
    /// A line under the caption, such as the distance left.
    QString aside;

    /// The cube of a scene, with the turn that leads to it where the step is one.
    static std::pair<Place, std::optional<Turn>> cubeIn(const Scene &scene);
    static Facelets coloursIn(const Scene &scene);

    Viewport fit(const Scene &scene, const QRectF &area, const QFont &font) const override;
    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override;
    Legend legend(const Scene &scene) const override;
    bool hasThumbnails() const override { return true; }
    void paintThumbnail(QPainter &painter, const Setup &setup, const AnyState &state,
                        const QRectF &box) const override;
    std::vector<ExtraPicture> extraPictures() const override;
    int animationTime(const Scene & /*scene*/) const override { return 600; }
};

const BoardPainter &cubePainter();

} // namespace lab

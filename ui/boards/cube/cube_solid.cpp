#include "ui/boards/cube/cube_drawing.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <QQuaternion>

// The cube is two slabs that turn against each other. Each is convex, so it needs only its front sides drawn,
// and the one that lies further from the eye goes first.
namespace lab {
namespace {

constexpr QColor solidPlastic(0x1F, 0x23, 0x2A);

QVector3D inSpace(Vector vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

/// Paints squares of the cube as they are seen after a rotation.
struct SolidPen {
    QPainter &painter;
    QRectF box;
    QQuaternion rotation;

    QPointF project(QVector3D point) const
    {
        // The cube reaches 2√3 from its middle.
        const QVector3D seen = rotation.rotatedVector(point);
        return box.center() + (QPointF(seen.x(), -seen.y()) * box.width() / 7);
    }

    /// How squarely a face is turned to the eye: at most 1, and under 0 for one at the back.
    float facing(Face face) const { return rotation.rotatedVector(inSpace(axesOf(face).normal)).z(); }

    void square(QVector3D centre, Face face, float reach, const QColor &colour) const
    {
        const QVector3D across = inSpace(axesOf(face).across) * reach;
        const QVector3D down = inSpace(axesOf(face).down) * reach;
        painter.setPen(roundPen(colour, box.width() / 150));
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF{project(centre - across - down), project(centre + across - down),
                                      project(centre + across + down), project(centre - across + down)});
    }

    void sticker(std::size_t place, const QColor &colour, const QString &label) const
    {
        const Face face = faceOfSticker(place);
        const float light = facing(face);
        if (light <= 0.01F)
            return;
        const QVector3D centre = inSpace(centreOfSticker(place));
        const QColor lit = blend(colour, Qt::black, 0.2 * (1 - light));
        square(centre, face, 1, solidPlastic);
        square(centre, face, 0.84F, lit);
        if (!label.isEmpty() && light > 0.3F)
            drawFitted(painter, squareAround(project(centre), box.width() * 0.08), label, box.width() * 0.085,
                       inkOn(lit));
    }
};

} // namespace

void drawSolid(QPainter &painter, const QRectF &box, const CubeLook &look, CubeCamera camera)
{
    const QQuaternion view = QQuaternion::fromAxisAndAngle({1, 0, 0}, static_cast<float>(camera.pitch)) *
                             QQuaternion::fromAxisAndAngle({0, 1, 0}, static_cast<float>(camera.yaw));
    // The look is that after the turn, so the layer is drawn turned back by what it has still to go.
    const Turn turn = look.turn.value_or(Turn{Face::Front, 0});
    const auto degreesLeft =
        static_cast<float>((turn.quarters == 3 ? -90 : 90 * turn.quarters) * (1 - look.phase));
    const SolidPen still{painter, box, view};
    const SolidPen turning{
        painter, box, view * QQuaternion::fromAxisAndAngle(inSpace(axesOf(turn.face).normal), degreesLeft)};

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const bool turningIsNearer = still.facing(turn.face) > 0;
    for (const bool turns : {!turningIsNearer, turningIsNearer}) {
        const SolidPen &pen = turns ? turning : still;
        if (!turn.wholeCube && turns != turningIsNearer)
            pen.square({}, turn.face, 2, solidPlastic);
        for (std::size_t place = 0; place < stickerCount; ++place) {
            if (turn.moves(place) == turns)
                pen.sticker(place, look.colours[place], look.labels[place]);
        }
    }
    painter.restore();
}

} // namespace lab

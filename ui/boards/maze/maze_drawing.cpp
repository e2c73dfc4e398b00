#include "ui/boards/maze/maze_drawing.h"

#include "ui/paint/drawing.h"
#include "ui/paint/pieces.h"
#include "ui/paint/theme.h"

namespace lab::maze {
namespace {

constexpr QRgb mudBrown = 0x96602B;

/// With a rim of paper, so that it shows on any ground.
void drawDisc(QPainter &painter, const QRectF &box, const QColor &colour, const QColor &inside)
{
    const qreal width = std::clamp(box.width() / 12, 1.0, 3.0);
    painter.setPen(QPen(theme().paper, width * 2.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(box);
    painter.setPen(QPen(colour, width));
    painter.setBrush(inside);
    painter.drawEllipse(box);
}

} // namespace

QColor groundColour(Ground ground)
{
    if (ground == wall)
        return blend(theme().visited, theme().ink, 0.5);
    const QColor floor = blend(theme().paper, theme().window, 0.35);
    return ground == plain ? floor : blend(floor, mudBrown, 0.16 + (0.055 * ground));
}

void drawMudCost(QPainter &painter, const QRectF &cell, Ground ground, bool aside)
{
    const qreal side = cell.width();
    if (!aside) {
        drawFitted(painter, cell, QString::number(ground), std::max(side * 0.42, 9.0),
                   blend(mudBrown, theme().ink, 0.65), true);
        return;
    }
    const qreal leg = side * 0.44;
    const QPointF corner = cell.topLeft();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(mudBrown));
    painter.drawPolygon(QPolygonF({corner, corner + QPointF(leg, 0), corner + QPointF(0, leg)}));
    if (side >= corneredCostSide)
        drawFitted(painter, QRectF(corner, QSizeF(leg, leg) * 0.58), QString::number(ground), side * 0.22,
                   Qt::white, true);
}

void drawStart(QPainter &painter, const QRectF &box)
{
    drawDisc(painter, box, theme().accent, theme().accent);
    drawFitted(painter, box, QStringLiteral("S"), box.height() * 0.68, inkOn(theme().accent), true);
}

void drawFlag(QPainter &painter, const QRectF &box)
{
    drawDisc(painter, box, theme().solution, theme().paper);
    drawPiece(painter, squareAround(box.center(), box.width() * 0.38), Piece::Flag, theme().solution);
}

void drawPrize(QPainter &painter, const QRectF &box, const QString &number, bool collected)
{
    drawDisc(painter, box, theme().solution, collected ? theme().paper : theme().solution);
    if (collected) {
        const qreal unit = box.width() / 10;
        const QPointF centre = box.center();
        painter.setPen(roundPen(theme().solution, std::max(1.0, unit * 1.2)));
        painter.drawPolyline(
            QPolygonF({centre + (QPointF(-2.3, 0.2) * unit), centre + (QPointF(-0.7, 1.9) * unit),
                       centre + (QPointF(2.3, -1.8) * unit)}));
    } else if (!number.isEmpty()) {
        drawFitted(painter, box, number, box.height() * 0.68, inkOn(theme().solution), true);
    }
}

} // namespace lab::maze

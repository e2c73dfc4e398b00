#pragma once

#include <QLineF>
#include <QPainter>

namespace lab {

/// The painter's font at another height, in pixels.
QFont sizedFont(const QFont &font, qreal pixels, bool bold = false);

/// The height of a font in pixels: the unit in which we measure text and what goes with it.
qreal emOf(const QFont &font);

/// Draws one line of text in the middle of `box`, smaller than `pixels` if it would not fit.
void drawFitted(QPainter &painter, const QRectF &box, const QString &text, qreal pixels, const QColor &colour,
                bool bold = false);

void drawArrowHead(QPainter &painter, QPointF tip, qreal angleDegrees, qreal size, const QColor &colour);

/// A straight arrow that stops `gap` short of both ends.
void drawArrow(QPainter &painter, QLineF line, qreal gap, const QPen &pen);

void drawCross(QPainter &painter, QPointF centre, qreal radius, const QColor &colour);

/// Many thin lines at once. A wide or smooth pen would take seconds for a tour of a large board.
void drawManyLines(QPainter &painter, const QList<QLineF> &lines, const QColor &colour, qreal width);

inline QRectF squareAround(QPointF centre, qreal radius)
{
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

inline QPen roundPen(const QColor &colour, qreal width, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

inline QColor translucent(QColor colour, qreal opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace lab

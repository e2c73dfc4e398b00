#include "ui/paint/icons.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <QIconEngine>

namespace lab {
namespace {

constexpr qreal glyphSide = 20;

void drawGlyph(QPainter &painter, Glyph glyph)
{
    const auto stroke = [&](const QList<QPointF> &points) { painter.drawPolyline(QPolygonF(points)); };
    // A glyph that points left is the mirror image of its twin.
    if (glyph == Glyph::Back || glyph == Glyph::ToStart)
        painter.setTransform(QTransform(-1, 0, 0, 1, glyphSide, 0), true);
    switch (glyph) {
    case Glyph::Play: painter.drawPolygon(QPolygonF({{5.5, 4}, {16.5, 10}, {5.5, 16}})); break;
    case Glyph::Pause:
        painter.drawRect(QRectF(5, 4.5, 2.5, 11));
        painter.drawRect(QRectF(12.5, 4.5, 2.5, 11));
        break;
    case Glyph::Stop: painter.drawRect(QRectF(5, 5, 10, 10)); break;
    case Glyph::Forward:
    case Glyph::Back: stroke({{7.5, 4.5}, {13, 10}, {7.5, 15.5}}); break;
    case Glyph::ToEnd:
    case Glyph::ToStart:
        stroke({{5, 4.5}, {10.5, 10}, {5, 15.5}});
        stroke({{15, 4.5}, {15, 15.5}});
        break;
    case Glyph::ZoomIn: stroke({{10, 4}, {10, 16}}); [[fallthrough]];
    case Glyph::ZoomOut: stroke({{4, 10}, {16, 10}}); break;
    case Glyph::Fit:
        stroke({{3, 7}, {3, 3}, {7, 3}});
        stroke({{13, 3}, {17, 3}, {17, 7}});
        stroke({{17, 13}, {17, 17}, {13, 17}});
        stroke({{7, 17}, {3, 17}, {3, 13}});
        break;
    }
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour =
            mode == QIcon::Disabled ? blend(theme().window, theme().ink, 0.38) : theme().ink;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / glyphSide, rect.height() / glyphSide);
        painter->setPen(roundPen(colour, 1.8));
        painter->setBrush(colour);
        drawGlyph(*painter, glyph_);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }

    QIconEngine *clone() const override { return new GlyphEngine(glyph_); }

private:
    Glyph glyph_;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace lab

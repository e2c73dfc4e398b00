#include "ui/boardkit/grid/square_grid.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

constexpr qreal chequeredSide = 4;

qreal rankLabelWidth(BoardSize size, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(QString::number(size.height)) + (emOf(font) * 0.9);
}

/// 1, 2, 5, 10, 20, ...: how many squares apart labels of this size must stand.
int labelStride(qreal room, qreal side)
{
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (factor * power * side >= room || power >= 100'000)
                return factor * power;
        }
    }
}

} // namespace

SquareGrid::SquareGrid(BoardSize size, const Viewport &view) : size_(size), view_(view)
{
    const QRectF visible = view.visible();
    const auto within = [](qreal value, int least, int most) {
        return static_cast<int>(std::clamp<qreal>(std::floor(value), least, most));
    };
    first_ = {within(visible.left(), 0, size.width), within(size.height - visible.bottom(), 0, size.height)};
    last_ = {within(visible.right(), -1, size.width - 1),
             within(size.height - visible.top(), -1, size.height - 1)};
    plain_ = {theme().darkSquare.rgb(), theme().lightSquare.rgb()};
    if (side() < chequeredSide)
        plain_.fill(blend(theme().darkSquare, theme().lightSquare, 0.5).rgb());
}

Viewport SquareGrid::fit(BoardSize size, const QRectF &area, const QFont &font, const QMarginsF &extra)
{
    const qreal em = emOf(font);
    const QRectF inner = area.adjusted(rankLabelWidth(size, font), em * 0.6, -em * 0.6, -em * 1.6);
    const QRectF world = QRectF(0, 0, size.width, size.height).marginsAdded(extra);
    qreal scale = Viewport::fitting(world, inner).scale;
    // Whole pixels make the squares equal, where that costs little room.
    if (scale > 20)
        scale = std::floor(scale);
    return {area, world.center() + ((area.center() - inner.center()) / scale), scale};
}

std::optional<Square> SquareGrid::squareAt(QPointF point) const
{
    if (!bounds().contains(point) || !view_.area.contains(point))
        return std::nullopt;
    const QPointF world = view_.unmap(point);
    const Square square{static_cast<int>(world.x()), size_.height - 1 - static_cast<int>(world.y())};
    return size_.contains(square) ? std::optional(square) : std::nullopt;
}

Spots SquareGrid::spots(Square first, const std::function<QString(Square)> &describe) const
{
    const auto squareOf = [size = size_](std::size_t spot) {
        return size.squareOf(static_cast<Place>(spot));
    };
    return {.count = size_.area(),
            .boxOf = [grid = *this, squareOf](std::size_t spot) { return grid.rectOf(squareOf(spot)); },
            .describe = [describe, squareOf](std::size_t spot) { return describe(squareOf(spot)); },
            .first = indexOf(size_.placeOf(first)),
            .toward =
                [size = size_, squareOf](std::size_t spot, QPoint direction) {
                    const Square next{squareOf(spot).file + direction.x(),
                                      squareOf(spot).rank - direction.y()};
                    return size.contains(next) ? indexOf(size.placeOf(next)) : spot;
                }};
}

void SquareGrid::drawSquares(QPainter &painter, const QImage &colours) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    // A viewer of SVG or PDF would blur an image of so few pixels.
    if (side() >= 12) {
        forEachVisible([&](Square square) {
            painter.fillRect(rectOf(square),
                             QColor(colours.pixel(square.file - first_.file, last_.rank - square.rank)));
        });
    } else {
        painter.drawImage(rectOf(first_).united(rectOf(last_)), colours);
    }
    painter.setPen(theme().line);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bounds());
    painter.restore();
}

void SquareGrid::paintCoordinates(QPainter &painter) const
{
    const qreal em = emOf(painter.font());
    const qreal width = rankLabelWidth(size_, painter.font());
    const qreal height = em * 1.6;
    const QRectF board = bounds();
    const QRectF &area = view_.area;
    const qreal left = std::max(board.left() - width, area.left());
    const qreal top = std::min(board.bottom(), area.bottom() - height);
    const QRectF shown = board.intersected(area);
    // Zoomed in, the labels stand over the squares, and need a ground of their own.
    const QColor ground = translucent(theme().paper, 0.85);
    if (left + width > board.left() + 1)
        painter.fillRect(QRectF(left, shown.top(), width, shown.height()), ground);
    if (top < board.bottom() - 1)
        painter.fillRect(QRectF(shown.left(), top, shown.width(), height), ground);

    painter.setPen(theme().muted);
    const qreal fileWidth = QFontMetricsF(painter.font()).horizontalAdvance(u'n') *
                            static_cast<qreal>(fileName(size_.width - 1).size());
    const int fileStride = labelStride(fileWidth + (em * 0.9), side());
    for (int file = first_.file; file <= last_.file; ++file) {
        const qreal x = centreOf(Square{file, 0}).x();
        if ((file + 1) % fileStride == 0 && x > left + width)
            painter.drawText(QRectF(x - em, top, 2 * em, height), Qt::AlignCenter | Qt::TextDontClip,
                             fileName(file));
    }
    const int rankStride = labelStride(em * 1.3, side());
    for (int rank = first_.rank; rank <= last_.rank; ++rank) {
        const qreal y = centreOf(Square{0, rank}).y();
        if ((rank + 1) % rankStride == 0 && y < top)
            painter.drawText(QRectF(left, y - em, width - (em * 0.45), 2 * em),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(rank + 1));
    }
}

} // namespace lab

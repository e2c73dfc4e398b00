#include "ui/boardkit/grid/square_grid.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>
#include <map>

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

bool paintsPixels(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// A viewer of SVG or PDF would blur an image of few pixels, so each colour becomes a shape. Where that would
/// make a huge file, the image is enlarged instead.
void drawSharply(QPainter &painter, const QRectF &target, const QImage &colours)
{
    constexpr int mostRuns = 40'000;
    constexpr int sharpSide = 2048;
    const QSizeF block(target.width() / colours.width(), target.height() / colours.height());
    std::map<QRgb, QPainterPath> shapes;
    int runs = 0;
    for (int row = 0; row < colours.height() && runs <= mostRuns; ++row) {
        const auto *pixels = reinterpret_cast<const QRgb *>(colours.constScanLine(row));
        for (int column = 0; column < colours.width(); ++runs) {
            const int first = column;
            while (column < colours.width() && pixels[column] == pixels[first])
                ++column;
            shapes[pixels[first]].addRect(target.left() + (first * block.width()),
                                          target.top() + (row * block.height()),
                                          (column - first) * block.width(), block.height());
        }
    }
    if (runs > mostRuns) {
        const int factor = std::max(1, sharpSide / std::max(colours.width(), colours.height()));
        painter.setRenderHint(QPainter::LosslessImageRendering);
        painter.drawImage(target, colours.scaled(colours.size() * factor));
        return;
    }
    for (const auto &[colour, shape] : shapes)
        painter.fillPath(shape, QColor(colour));
}

} // namespace

SquareGrid::SquareGrid(BoardSize size, const Viewport &view, Axes axes)
    : size_(size), view_(view), axes_(axes)
{
    QRectF visible = view.visible();
    if (axes == Axes::Chessboard)
        visible.moveTop(size.height - visible.bottom());
    const auto within = [](qreal value, int least, int most) {
        return static_cast<int>(std::clamp<qreal>(std::floor(value), least, most));
    };
    first_ = {within(visible.left(), 0, size.width), within(visible.top(), 0, size.height)};
    last_ = {within(visible.right(), -1, size.width - 1), within(visible.bottom(), -1, size.height - 1)};
    plain_ = {theme().darkSquare.rgb(), theme().lightSquare.rgb()};
    if (side() < chequeredSide)
        plain_.fill(blend(theme().darkSquare, theme().lightSquare, 0.5).rgb());
}

Viewport SquareGrid::fit(BoardSize size, const QRectF &area, const QFont &font, Axes axes,
                         const QMarginsF &extra)
{
    const qreal em = emOf(font);
    const QRectF inner = area.adjusted(rankLabelWidth(size, font), em * 0.6, -em * 0.6, -em * 1.6)
                             .translated(0, axes == Axes::Screen ? em : 0);
    const QRectF world = QRectF(0, 0, size.width, size.height).marginsAdded(extra);
    qreal scale = Viewport::fitting(world, inner).scale;
    // Whole pixels make the squares equal, where that costs little room.
    if (scale > 20)
        scale = std::floor(scale);
    return {area, world.center() + ((area.center() - inner.center()) / scale), scale};
}

Square SquareGrid::squareUnder(QPointF point) const
{
    const QPointF world = view_.unmap(point);
    return {static_cast<int>(std::floor(world.x())), rowOf(static_cast<int>(std::floor(world.y())))};
}

std::optional<Square> SquareGrid::squareAt(QPointF point) const
{
    const Square square = squareUnder(point);
    return view_.area.contains(point) && size_.contains(square) ? std::optional(square) : std::nullopt;
}

Spots SquareGrid::spots(Square first, const std::function<QString(Square)> &describe) const
{
    const auto numbered = [size = size_](std::size_t spot) {
        return size.squareOf(static_cast<Place>(spot));
    };
    return {.count = size_.area(),
            .boxOf = [grid = *this, numbered](std::size_t spot) { return grid.rectOf(numbered(spot)); },
            .describe = [describe, numbered](std::size_t spot) { return describe(numbered(spot)); },
            .first = indexOf(size_.placeOf(first)),
            .toward =
                [grid = *this, numbered](std::size_t spot, QPoint direction) {
                    const Square next{numbered(spot).file + direction.x(),
                                      grid.rowOf(grid.rowOf(numbered(spot).rank) + direction.y())};
                    return grid.size_.contains(next) ? indexOf(grid.size_.placeOf(next)) : spot;
                }};
}

int SquareGrid::strideOn(const QPainter &painter) const
{
    // A document can be zoomed into, so it gets more detail.
    const qreal smallestBlock = paintsPixels(painter) ? 1.3 : 0.6;
    // Odd, or a sample of a chequered board would hold squares of one colour only.
    return static_cast<int>(std::ceil(smallestBlock / side())) | 1;
}

void SquareGrid::drawBlocks(QPainter &painter, const QImage &colours) const
{
    const QRectF shown = rectOf(first_).united(rectOf(last_));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!paintsPixels(painter)) {
        drawSharply(painter, shown, colours);
    } else if (side() >= 12) {
        const int top = std::min(rowOf(first_.rank), rowOf(last_.rank));
        forEachVisible([&](Square square) {
            painter.fillRect(rectOf(square),
                             QColor(colours.pixel(square.file - first_.file, rowOf(square.rank) - top)));
        });
    } else {
        painter.drawImage(shown, colours);
    }
    painter.setPen(theme().line);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bounds());
    painter.restore();
}

void SquareGrid::paintChequers(QPainter &painter) const
{
    paintSquares(painter, [this](Square square) { return plainColour(square); });
}

void SquareGrid::paintRuling(QPainter &painter, const QColor &colour) const
{
    const QRectF shown = bounds().intersected(view_.area);
    // On the pixel where a filled square begins.
    const auto snapped = [&](qreal value) { return paintsPixels(painter) ? std::round(value) : value - 0.5; };
    for (int file = std::max(first_.file, 1); file <= last_.file; ++file)
        painter.fillRect(QRectF(snapped(rectOf({file, 0}).left()), shown.top(), 1, shown.height()), colour);
    for (int rank = first_.rank; rank <= last_.rank; ++rank) {
        if (rowOf(rank) > 0)
            painter.fillRect(QRectF(shown.left(), snapped(rectOf({0, rank}).top()), shown.width(), 1),
                             colour);
    }
}

void SquareGrid::paintCoordinates(QPainter &painter) const
{
    const bool chess = axes_ == Axes::Chessboard;
    const qreal em = emOf(painter.font());
    const qreal width = rankLabelWidth(size_, painter.font());
    const qreal height = em * 1.6;
    const QRectF board = bounds();
    const QRectF &area = view_.area;
    const QRectF shown = board.intersected(area);
    const QRectF ranks(std::max(board.left() - width, area.left()), shown.top(), width, shown.height());
    const QRectF files(shown.left(),
                       chess ? std::min(board.bottom(), area.bottom() - height)
                             : std::max(board.top() - height, area.top()),
                       shown.width(), height);
    // Zoomed in, the labels stand over the squares, and need a ground of their own.
    for (const QRectF &band : {ranks, files}) {
        if (band.intersects(board.adjusted(1, 1, -1, -1)))
            painter.fillRect(band, translucent(theme().paper, 0.85));
    }

    painter.setPen(theme().muted);
    const int firstNumber = chess ? 1 : 0;
    const auto labelOf = [chess](int file) { return chess ? fileName(file) : QString::number(file); };
    const qreal fileWidth = QFontMetricsF(painter.font()).horizontalAdvance(u'n') *
                            static_cast<qreal>(labelOf(size_.width - 1).size());
    const int fileStride = labelStride(fileWidth + (em * (chess ? 0.9 : 0.5)), side());
    for (int file = first_.file; file <= last_.file; ++file) {
        const qreal x = centreOf(Square{file, 0}).x();
        if ((file + firstNumber) % fileStride == 0 && x > ranks.right())
            painter.drawText(QRectF(x - em, files.top(), 2 * em, height), Qt::AlignCenter | Qt::TextDontClip,
                             labelOf(file));
    }
    const int rankStride = labelStride(em * 1.3, side());
    for (int rank = first_.rank; rank <= last_.rank; ++rank) {
        const qreal y = centreOf(Square{0, rank}).y();
        if ((rank + firstNumber) % rankStride == 0 && (chess ? y < files.top() : y > files.bottom()))
            painter.drawText(QRectF(ranks.left(), y - em, width - (em * 0.45), 2 * em),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(rank + firstNumber));
    }
}

std::vector<Square> squaresOnTheWay(Square from, Square to)
{
    const std::int64_t across = std::abs(to.file - from.file);
    const std::int64_t along = std::abs(to.rank - from.rank);
    std::vector<Square> way;
    for (Square here = from; here != to; way.push_back(here)) {
        // Whichever border between squares the line crosses first.
        if (((2 * std::abs(here.file - from.file)) + 1) * along <
            ((2 * std::abs(here.rank - from.rank)) + 1) * across)
            here.file += to.file > from.file ? 1 : -1;
        else
            here.rank += to.rank > from.rank ? 1 : -1;
    }
    return way;
}

} // namespace lab

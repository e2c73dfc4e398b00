#include "ui/boardkit/grid/grid_widget.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <QMouseEvent>

namespace lab {
namespace {
/// The least side of a square, in pixels, that can be pointed at with ease.
constexpr qreal handySide = 10;
} // namespace

GridWidget::GridWidget(Workbench &bench, const GridPainter &painter)
    : BoardWidget(bench, painter), gridPainter_(painter)
{
    connect(&bench.editor(), &DocumentEditor::changed, this, [this] { hovered_.reset(); });
}

std::optional<Target> GridWidget::targetAt(QPointF point) const
{
    const SquareGrid squares = grid();
    const std::optional<Square> square = squares.squareAt(point);
    if (!square)
        return std::nullopt;
    Target target = targetOf(squares.size().placeOf(*square));
    if (bench().setup().markedPlaces() > squares.size().area())
        target.spans = [squares, square](Place place) { return squares.squareOf(place) == square; };
    return target;
}

std::optional<QRectF> GridWidget::boxOf(Place place) const
{
    const SquareGrid squares = grid();
    return squares.rectOf(squares.squareOf(place));
}

std::optional<Square> GridWidget::pieceAt(QPointF point, std::span<const Square> pieces) const
{
    const SquareGrid squares = grid();
    const auto distance = [&](Square piece) { return QLineF(squares.centreOf(piece), point).length(); };
    const auto nearest = std::ranges::min_element(pieces, {}, distance);
    const bool found = nearest != pieces.end() && (*nearest == squares.squareAt(point) ||
                                                   (squares.side() < handySide && distance(*nearest) < 12));
    return found ? std::optional(*nearest) : std::nullopt;
}

Spots GridWidget::spots()
{
    const SquareGrid squares = grid();
    return squares.spots(squares.squareOf(bench().setup().origin().value_or(Place{})),
                         [this](Square square) { return describe(square); });
}

void GridWidget::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Square> square = grid().squareAt(event->position());
    if (square && event->button() == Qt::LeftButton) {
        hover(std::nullopt);
        draggedTo_ = *square;
        drag_ = grab(*square, event->position());
        if (drag_)
            drag_->cross({&draggedTo_, 1});
    }
    if (!drag_)
        BoardWidget::mousePressEvent(event);
}

void GridWidget::mouseMoveEvent(QMouseEvent *event)
{
    const SquareGrid squares = grid();
    if (drag_) {
        const Square to = squares.squareUnder(event->position());
        std::vector<Square> way = squaresOnTheWay(std::exchange(draggedTo_, to), to);
        std::erase_if(way, [&](Square square) { return !squares.isVisible(square); });
        if (!way.empty())
            drag_->cross(way);
    } else if (event->buttons() != Qt::NoButton) {
        BoardWidget::mouseMoveEvent(event);
    } else if (hasMouseTracking()) {
        hover(squares.squareAt(event->position()));
        if (!bench().mode().picksWith({}))
            hasPieceAt(event->position()) ? setCursor(Qt::OpenHandCursor) : unsetCursor();
    }
}

void GridWidget::mouseReleaseEvent(QMouseEvent *event)
{
    BoardWidget::mouseReleaseEvent(event);
    if (!drag_) {
        if (const std::optional<Square> square = grid().squareAt(event->position()); square && !hasPanned())
            click(*square, event->button());
    } else if (event->button() == Qt::LeftButton) {
        const std::function<void()> drop = drag_->drop;
        drag_.reset();
        drop();
        update();
    }
}

void GridWidget::leaveEvent(QEvent * /*event*/)
{
    hover(std::nullopt);
}

void GridWidget::hover(std::optional<Square> square)
{
    if (std::exchange(hovered_, square) == square)
        return;
    emit hintChanged(square ? describe(*square) + " · " + hint() : hint());
    if (grid().side() >= handySide)
        update();
}

void GridWidget::paintOverlay(QPainter &painter, const Viewport &view) const
{
    if (!hovered_ || view.scale < handySide)
        return;
    painter.setPen(roundPen(theme().accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(grid().rectOf(*hovered_));
}

} // namespace lab

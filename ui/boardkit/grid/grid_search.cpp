#include "ui/boardkit/grid/grid_search.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {

QColor flatColour(Marker marker)
{
    const Theme &colours = theme();
    switch (marker) {
    case Marker::Waiting:
    case Marker::WaitingBackward: return colours.tint(colours.waiting, 0.75);
    case Marker::Visited:
    case Marker::VisitedBackward: return colours.tint(fillOf(marker), 0.6);
    case Marker::Discarded: return colours.tint(colours.pruned, 0.4);
    default: return fillOf(marker);
    }
}

GridSearch::GridSearch(const Scene &scene, const SquareGrid &grid, Marker unmarked)
    : scene_(scene),
      grid_(grid),
      moment_(scene.moment ? &*scene.moment : nullptr),
      unmarked_(unmarked),
      places_(moment_ != nullptr ? moment_->setup().markedPlaces() : 0)
{
}

bool GridSearch::isWorking() const
{
    return moment_ != nullptr && moment_->ending() == nullptr && moment_->standing.current != NodeId::None;
}

std::optional<TreeNode> GridSearch::nodeOn(Square square) const
{
    const BoardSize size = grid_.size();
    for (std::size_t place = indexOf(size.placeOf(square)); place < places_; place += size.area()) {
        if (std::optional<TreeNode> node = nodeAt(*moment_, static_cast<Place>(place)))
            return node;
    }
    return std::nullopt;
}

std::optional<GridSearch::Mark> GridSearch::markOn(Square square) const
{
    const std::optional<TreeNode> node = nodeOn(square);
    if (!node)
        return std::nullopt;
    const Marker marker = markerOf(*moment_, *node);
    return marker == unmarked_ ? std::nullopt : std::optional(Mark{marker, *node});
}

std::vector<Square> GridSearch::route(std::size_t most) const
{
    std::vector<Square> squares;
    if (const std::optional<std::span<const Place>> moves = scene_.solution()) {
        squares.reserve(moves->size() + 1);
        squares.push_back(grid_.squareOf(moment_->setup().origin().value_or(Place{})));
        for (const Place place : *moves)
            squares.push_back(grid_.squareOf(place));
    } else if (isWorking()) {
        for (const TreeNode &node : moment_->timeline().pathTo(moment_->standing.current, most))
            squares.push_back(grid_.squareOf(node.place));
    }
    return squares;
}

QPointF GridSearch::travellerFrom(Square start) const
{
    Place to = grid_.size().placeOf(start);
    Place from = to;
    const std::optional<std::span<const Place>> moves = scene_.solution();
    if (moves && !moves->empty()) {
        to = moves->back();
        const Place before = moves->size() > 1 ? (*moves)[moves->size() - 2] : from;
        from = scene_.replay ? before : to;
    } else if (!moves && moment_ != nullptr && moment_->standing.current != NodeId::None) {
        const TreeNode node = moment_->timeline().node(moment_->standing.current);
        from = to = node.place;
        if (moment_->step.effect() == Effect::Leave)
            from = moment_->step.place;
        else if (moment_->step.effect() == Effect::Visit && node.parent != NodeId::None)
            from = moment_->timeline().node(node.parent).place;
    }
    return QLineF(grid_.centreOf(from), grid_.centreOf(to)).pointAt(scene_.phase);
}

void GridSearch::paintFlat(QPainter &painter) const
{
    std::array<QRgb, static_cast<std::size_t>(Marker::VisitedBackward) + 1> colours{};
    for (std::size_t marker = 0; marker < colours.size(); ++marker)
        colours[marker] = flatColour(static_cast<Marker>(marker)).rgb();
    const auto colourOf = [&](Marker marker) { return colours[static_cast<std::size_t>(marker)]; };

    if (moment_ != nullptr && grid_.side() < distantSide && unmarked_ == Marker::Unseen &&
        !moment_->algorithm().does(Trait::FromBothEnds)) {
        // Asks only when each square was first reached and visited, which costs one look-up.
        grid_.paintSquares(painter, [&](Square square) {
            const PlaceIndex::Firsts firsts = moment_->timeline().firstsAt(grid_.size().placeOf(square));
            if (firsts.reached > moment_->cursor)
                return grid_.plainColour(square);
            return colourOf(firsts.visited <= moment_->cursor ? Marker::Visited : Marker::Waiting);
        });
        return;
    }
    grid_.paintSquares(painter, [&](Square square) {
        const std::optional<Mark> mark = markOn(square);
        return mark ? colourOf(mark->marker) : grid_.plainColour(square);
    });
}

void GridSearch::paintAttempt(QPainter &painter, qreal clearance, qreal corner) const
{
    const std::optional<Attempt> attempt = moment_ == nullptr ? std::nullopt : attemptOf(*moment_);
    const qreal side = grid_.side();
    if (!attempt || side < 5)
        return;
    const QLineF move(grid_.centreOf(attempt->from), grid_.centreOf(attempt->to));
    const QColor colour = attempt->pruned ? theme().pruned : theme().waiting;
    drawArrow(painter, {move.p1(), move.pointAt(scene_.phase)}, side * clearance,
              roundPen(colour, std::max(1.5, side * 0.06), attempt->pruned ? Qt::DashLine : Qt::SolidLine));
    if (attempt->pruned)
        drawCrossBadge(painter, move.p2() + QPointF(side * corner, -side * corner),
                       std::max(5.0, side * 0.19) * scene_.phase);
}

} // namespace lab

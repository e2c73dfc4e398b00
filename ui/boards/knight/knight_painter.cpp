#include "ui/boards/knight/knight_painter.h"

#include "core/puzzles/knight/knight_setup.h"
#include "ui/boardkit/grid/square_grid.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

/// The least side of a square, in pixels, that has room for a disc, and for a number.
constexpr qreal discSide = 27;
constexpr qreal numberedSide = 15;
/// Below this a square is only a dot of colour, and a tour's lines would cover one another.
constexpr qreal distantSide = 3;

void drawBlocked(QPainter &painter, const QRectF &box)
{
    painter.fillRect(box, blend(theme().ink, theme().paper, 0.2));
    if (box.width() < 8)
        return;
    painter.setPen(QPen(blend(theme().ink, theme().paper, 0.55), std::max(1.0, box.width() / 30)));
    const QLineF top(box.topLeft(), box.topRight());
    const QLineF left(box.topLeft(), box.bottomLeft());
    painter.drawLine(box.bottomLeft(), box.topRight());
    painter.drawLine(left.center(), top.center());
    painter.drawLine(top.center() + QPointF(0, box.height()), left.center() + QPointF(box.width(), 0));
}

/// The colour of a whole square, where there is no room for a disc.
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

class KnightPicture {
public:
    KnightPicture(QPainter &painter, const Scene &scene, const Viewport &view)
        : painter_(painter),
          scene_(scene),
          setup_(static_cast<const KnightSetup &>(*scene.setup)),
          grid_(setup_.size, view),
          moment_(scene.moment ? &*scene.moment : nullptr),
          solution_(scene.solution()),
          isTour_(!setup_.hasGoal())
    {
    }

    void paint()
    {
        paintSquares();
        for (const Square square : setup_.blocked) {
            if (grid_.isVisible(square))
                drawBlocked(painter_, grid_.rectOf(square));
        }
        solution_ ? paintSolution() : paintCurrentPath();
        if (grid_.side() >= numberedSide)
            paintNumbers();
        paintAttempt();
        paintPieces();
        grid_.paintCoordinates(painter_);
    }

private:
    /// Whether the squares show the search. A finished tour shows only itself.
    bool showsSearch() const { return moment_ != nullptr && !(isTour_ && solution_); }

    std::optional<std::pair<Marker, TreeNode>> markAt(Square square) const
    {
        const std::optional<TreeNode> node =
            showsSearch() ? nodeAt(*moment_, setup_.size.placeOf(square)) : std::nullopt;
        if (!node)
            return std::nullopt;
        const Marker marker = markerOf(*moment_, *node);
        // A square that a tour has taken back is free again.
        if (isTour_ && marker == Marker::Visited)
            return std::nullopt;
        return std::pair(marker, *node);
    }

    void paintSquares()
    {
        if (isTour_ && solution_ && !scene_.replay && grid_.side() < distantSide) {
            grid_.paintSquares(
                painter_, [covered = theme().tint(theme().solution, 0.6).rgb()](Square) { return covered; });
        } else if (!showsSearch() || grid_.side() >= discSide) {
            grid_.paintSquares(painter_, [&](Square square) { return grid_.plainColour(square); });
        } else if (grid_.side() < distantSide && !isTour_ && !scene_.algorithm->does(Trait::FromBothEnds)) {
            paintFromAfar();
        } else {
            std::array<QRgb, static_cast<std::size_t>(Marker::VisitedBackward) + 1> colours{};
            for (std::size_t marker = 0; marker < colours.size(); ++marker)
                colours[marker] = flatColour(static_cast<Marker>(marker)).rgb();
            grid_.paintSquares(painter_, [&](Square square) {
                const auto mark = markAt(square);
                return mark ? colours[static_cast<std::size_t>(mark->first)] : grid_.plainColour(square);
            });
        }
    }

    /// Asks only when each square was first reached and visited, which costs one look-up.
    void paintFromAfar()
    {
        const QRgb visited = flatColour(Marker::Visited).rgb();
        const QRgb waiting = flatColour(Marker::Waiting).rgb();
        grid_.paintSquares(painter_, [&](Square square) {
            const PlaceIndex::Firsts firsts = moment_->timeline().firstsAt(setup_.size.placeOf(square));
            if (firsts.reached > moment_->cursor)
                return grid_.plainColour(square);
            return firsts.visited <= moment_->cursor ? visited : waiting;
        });
    }

    /// Passes on the moves that are played and in view, each with its number.
    template <class Use>
    void forEachSolutionMove(Use use) const
    {
        const std::span<const Place> moves = solution_.value_or(std::span<const Place>());
        Square from = setup_.start();
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Square to = setup_.size.squareOf(moves[index]);
            if (grid_.isVisible(to, 2))
                use(index + 1, from, to);
            from = to;
        }
    }

    qreal pathWidth() const { return std::max(2.0, grid_.side() * (isTour_ ? 0.05 : 0.09)); }

    void paintSolution()
    {
        if (isTour_ && grid_.side() < distantSide)
            return;
        QList<QLineF> lines;
        forEachSolutionMove([&](std::size_t /*number*/, Square from, Square to) {
            lines.append({grid_.centreOf(from), grid_.centreOf(to)});
        });
        drawManyLines(painter_, lines, theme().solution, pathWidth());
    }

    void paintCurrentPath()
    {
        if (moment_ == nullptr || moment_->ending() != nullptr || moment_->standing.current == NodeId::None)
            return;
        // Depth first, the path may be millions of moves long.
        constexpr std::size_t mostShown = 2000;
        const std::vector<TreeNode> path = moment_->timeline().pathTo(moment_->standing.current, mostShown);
        QList<QLineF> lines;
        for (std::size_t index = 1; index < path.size(); ++index) {
            if (grid_.isVisible(setup_.size.squareOf(path[index].place), 2))
                lines.append({grid_.centreOf(path[index - 1].place), grid_.centreOf(path[index].place)});
        }
        drawManyLines(painter_, lines, theme().current, pathWidth());
    }

    void drawNumber(Square square, Marker marker, Cost number)
    {
        const qreal side = grid_.side();
        if (side >= discSide)
            drawMarker(painter_, squareAround(grid_.centreOf(square), side * 0.31), marker,
                       QString::number(number), side * 0.32);
        else if (marker == Marker::Solution)
            drawMarker(painter_, squareAround(grid_.centreOf(square), side * 0.36), Marker::Solution,
                       QString::number(number), side * 0.5);
        else
            drawFitted(painter_, grid_.rectOf(square).adjusted(1, 0, -1, 0), QString::number(number),
                       side * 0.55, inkOn(flatColour(marker)));
    }

    /// The number of moves from the start, as in the solution's list.
    void paintNumbers()
    {
        grid_.forEachVisible([&](Square square) {
            if (const auto mark = markAt(square))
                drawNumber(square,
                           mark->first == Marker::Solution && solution_ ? Marker::Visited : mark->first,
                           mark->second.g / setup_.costUnit());
        });
        if (!solution_ || (isTour_ && grid_.side() < discSide))
            return;
        const Marker marker = isTour_ ? Marker::Visited : Marker::Solution;
        forEachSolutionMove([&](std::size_t number, Square /*from*/, Square to) {
            drawNumber(to, marker, static_cast<Cost>(number));
        });
        drawNumber(setup_.start(), Marker::Solution, 0);
    }

    void paintAttempt()
    {
        const std::optional<Attempt> attempt = moment_ == nullptr ? std::nullopt : attemptOf(*moment_);
        if (!attempt || grid_.side() < 5)
            return;
        const qreal side = grid_.side();
        const QLineF move(grid_.centreOf(attempt->from), grid_.centreOf(attempt->to));
        const QColor colour = attempt->pruned ? theme().pruned : theme().waiting;
        drawArrow(
            painter_, {move.p1(), move.pointAt(scene_.phase)}, side * 0.33,
            roundPen(colour, std::max(1.5, side * 0.06), attempt->pruned ? Qt::DashLine : Qt::SolidLine));
        if (attempt->pruned)
            drawCrossBadge(painter_, move.p2() + QPointF(side * 0.27, -side * 0.27),
                           std::max(5.0, side * 0.19) * scene_.phase);
    }

    /// Where the knight stands, on its way from where it stood.
    QPointF knightPosition() const
    {
        Square to = setup_.start();
        Square from = to;
        if (solution_ && !solution_->empty()) {
            to = setup_.size.squareOf(solution_->back());
            const Square before =
                solution_->size() > 1 ? setup_.size.squareOf((*solution_)[solution_->size() - 2]) : from;
            from = scene_.replay ? before : to;
        } else if (!solution_ && moment_ != nullptr && moment_->standing.current != NodeId::None) {
            const TreeNode node = moment_->timeline().node(moment_->standing.current);
            from = to = setup_.size.squareOf(node.place);
            if (moment_->step.effect() == Effect::Leave)
                from = setup_.size.squareOf(moment_->step.place);
            else if (moment_->step.effect() == Effect::Visit && node.parent != NodeId::None)
                from = setup_.size.squareOf(moment_->timeline().node(node.parent).place);
        }
        return QLineF(grid_.centreOf(from), grid_.centreOf(to)).pointAt(scene_.phase);
    }

    void paintPieces()
    {
        const qreal side = std::max(grid_.side(), 26.0);
        const QPointF knight = knightPosition();
        const auto frame = [&](Square square, const QColor &colour) {
            painter_.setPen(QPen(colour, std::clamp(grid_.side() * 0.05, 1.5, 4.0), Qt::SolidLine,
                                 Qt::SquareCap, Qt::MiterJoin));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(squareAround(grid_.centreOf(square), std::max(grid_.side() * 0.47, 3.0)));
        };
        frame(setup_.start(), theme().ink);
        if (const std::optional<Square> goal = setup_.goal()) {
            frame(*goal, theme().solution);
            // The flag steps aside when the square has something else to show.
            const bool crowded = markAt(*goal) || solution_ || grid_.side() < numberedSide;
            const QPointF centre =
                grid_.centreOf(*goal) + (crowded ? QPointF(side * 0.33, -side * 0.28) : QPointF());
            drawPiece(painter_,
                      squareAround(centre, side * (crowded && grid_.side() >= discSide ? 0.22 : 0.36)),
                      Piece::Flag, theme().solution);
        }
        const bool working =
            moment_ != nullptr && moment_->ending() == nullptr && moment_->standing.current != NodeId::None;
        if (working || solution_)
            drawMarker(painter_, squareAround(knight, side * 0.41),
                       working ? Marker::Current : Marker::Solution);
        else if (const auto mark = markAt(setup_.start()))
            drawMarker(painter_, squareAround(knight, side * 0.41), mark->first);
        drawPiece(painter_, squareAround(knight, side * 0.37), Piece::Knight, Qt::white);
    }

    QPainter &painter_;
    const Scene &scene_;
    const KnightSetup &setup_;
    SquareGrid grid_;
    const Moment *moment_;
    std::optional<std::span<const Place>> solution_;
    bool isTour_;
};

class KnightPainter final : public BoardPainter {
public:
    Viewport fit(const Scene &scene, const QRectF &area, const QFont &font) const override
    {
        return SquareGrid::fit(static_cast<const KnightSetup &>(*scene.setup).size, area, font);
    }

    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override
    {
        KnightPicture(painter, scene, view).paint();
    }

    Legend legend(const Scene &scene) const override
    {
        const auto &setup = static_cast<const KnightSetup &>(*scene.setup);
        Legend legend = searchLegend(*scene.algorithm);
        if (setup.hasGoal())
            legend.push_back(goalEntry());
        legend.push_back({Text::tr("blocked"), drawBlocked});
        legend.push_back({Text::tr("number: g")});
        return legend;
    }
};

} // namespace

const BoardPainter &knightPainter()
{
    static const KnightPainter painter;
    return painter;
}

} // namespace lab

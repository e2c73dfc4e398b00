#include "ui/boards/graph/graph_painter.h"

#include "core/base/text.h"
#include "core/puzzles/graph/graph_setup.h"
#include "ui/boards/graph/captions.h"
#include "ui/paint/clipping.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <map>
#include <ranges>
#include <set>

namespace lab {
namespace {

void drawStartRing(QPainter &painter, const QRectF &box)
{
    painter.setPen(QPen(theme().ink, std::clamp(box.width() / 20, 1.3, 2.2)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

class GraphPicture {
public:
    GraphPicture(QPainter &painter, const Scene &scene, const Viewport &view)
        : painter_(painter),
          scene_(scene),
          setup_(static_cast<const GraphSetup &>(*scene.setup)),
          graph_(setup_.graph),
          moment_(scene.moment ? &*scene.moment : nullptr),
          attempt_(moment_ != nullptr ? attemptOf(*moment_) : std::nullopt),
          geometry_(graph_, view, painter.font())
    {
        findRoute();
    }

    void paint()
    {
        sketchEdges(geometry_.passingEdges(), blend(theme().paper, theme().line, 0.5));
        if (geometry_.isDetailed())
            paintEdges();
        else
            sketchEdges(geometry_.visibleEdges(), penOf(Role::Plain).color());
        for (const Place place : geometry_.visibleNodes())
            paintNode(place);
        if (geometry_.isDetailed())
            paintCaptions();
        paintEnds();
    }

private:
    using Arc = std::pair<Place, Place>;
    enum class Role : std::uint8_t { Plain, InTree, OnRoute };

    /// A move in the direction of its edge, which the search from the goal takes backwards.
    static Arc arc(Place from, Place to, Side side)
    {
        return side == Side::Forward ? Arc(from, to) : Arc(to, from);
    }

    bool carries(const GraphEdge &edge, Arc move) const
    {
        return move == Arc(edge.from, edge.to) || (!graph_.directed && move == Arc(edge.to, edge.from));
    }

    std::optional<TreeNode> nodeOn(Place place) const
    {
        return moment_ == nullptr ? std::nullopt : nodeAt(*moment_, place);
    }

    /// The solution as far as it is played, or else the way to the current node.
    void findRoute()
    {
        const std::optional<Place> start = setup_.origin();
        if (const std::optional<std::span<const Place>> moves = scene_.solution(); moves && start) {
            Place here = *start;
            solved_.insert(here);
            for (const Place next : *moves) {
                route_.emplace(std::exchange(here, next), next);
                solved_.insert(next);
            }
        } else if (moment_ != nullptr && moment_->ending() == nullptr &&
                   moment_->standing.current != NodeId::None) {
            const std::vector<TreeNode> path =
                moment_->timeline().pathTo(moment_->standing.current, graph_.nodes.size());
            for (std::size_t node = 1; node < path.size(); ++node)
                route_.insert(arc(path[node - 1].place, path[node].place, path[node].side));
        }
    }

    Role roleOf(const GraphEdge &edge) const
    {
        if (route_.contains({edge.from, edge.to}) ||
            (!graph_.directed && route_.contains({edge.to, edge.from})))
            return Role::OnRoute;
        for (const Place end : {edge.from, edge.to}) {
            const std::optional<TreeNode> node = nodeOn(end);
            if (node && node->parent != NodeId::None &&
                carries(edge, arc(moment_->timeline().node(node->parent).place, end, node->side)))
                return Role::InTree;
        }
        return Role::Plain;
    }

    QPen penOf(Role role) const
    {
        const qreal width = std::clamp(geometry_.radius() / 9, 1.0, 1.8);
        if (role == Role::OnRoute)
            return roundPen(solved_.empty() ? theme().current : theme().solution, width * 3.2);
        return role == Role::InTree ? roundPen(theme().visited, width * 2)
                                    : roundPen(blend(theme().line, theme().muted, 0.3), width);
    }

    /// The view, with room for the ends of the lines that are cut there.
    QRectF canvas() const { return geometry_.area().adjusted(-10, -10, 10, 10); }

    void sketchEdges(const std::vector<std::size_t> &edges, const QColor &plain)
    {
        std::map<Role, QList<QLineF>> lines;
        for (const std::size_t index : edges) {
            const GraphEdge &edge = graph_.edges[index];
            const QLineF whole(geometry_.centreOf(edge.from), geometry_.centreOf(edge.to));
            if (const std::optional<QLineF> line = partWithin(whole, canvas()))
                lines[roleOf(edge)].append(*line);
        }
        for (const auto &[role, ofRole] : lines)
            drawManyLines(painter_, ofRole, role == Role::Plain ? plain : penOf(role).color(),
                          penOf(role).widthF() * 0.8);
    }

    void strokeEdge(const QPainterPath &path, const QPen &pen, bool withHead) const
    {
        if (!withHead) {
            painter_.strokePath(partWithin(path, canvas()), pen);
            return;
        }
        // The line ends under the head, or a thick one would blunt its tip.
        const qreal head = std::min((pen.widthF() * 1.8) + (geometry_.textSize() * 0.65), path.length());
        const QPointF tip = path.pointAtPercent(1);
        const QPointF neck = path.pointAtPercent(path.percentAtLength(path.length() - (head * 0.75)));
        QPainterPath shaft = path;
        shaft.setElementPositionAt(shaft.elementCount() - 1, neck.x(), neck.y());
        painter_.strokePath(partWithin(shaft, canvas()), pen);
        drawArrowHead(painter_, tip, QLineF(neck, tip).angle(), head, pen.color());
    }

    /// Of several edges that make the same move, the cheapest stands for it.
    std::set<std::size_t> cheapestEdges() const
    {
        std::map<Arc, std::size_t> best;
        for (const std::size_t index : geometry_.visibleEdges()) {
            const GraphEdge &edge = graph_.edges[index];
            const Arc ends = graph_.directed ? Arc(edge.from, edge.to) : Arc(std::minmax(edge.from, edge.to));
            if (std::size_t &known = best.try_emplace(ends, index).first->second;
                edge.cost < graph_.edges[known].cost)
                known = index;
        }
        const auto indices = std::views::values(best);
        return {indices.begin(), indices.end()};
    }

    void paintEdges()
    {
        const std::set<std::size_t> cheapest = cheapestEdges();
        std::multimap<Role, std::size_t> byRole;
        for (const std::size_t edge : geometry_.visibleEdges())
            byRole.emplace(cheapest.contains(edge) ? roleOf(graph_.edges[edge]) : Role::Plain, edge);
        for (const auto &[role, edge] : byRole)
            strokeEdge(geometry_.pathOf(edge), penOf(role), graph_.directed);
        for (const std::size_t edge : cheapest)
            paintAttempt(edge);
        if (std::ranges::any_of(graph_.edges, [](const GraphEdge &edge) { return edge.cost != 1; }))
            paintCosts();
    }

    void paintAttempt(std::size_t index) const
    {
        const GraphEdge &edge = graph_.edges[index];
        if (!attempt_ || !carries(edge, arc(attempt_->from, attempt_->to, moment_->step.side)))
            return;
        const QPainterPath whole =
            edge.from == attempt_->from ? geometry_.pathOf(index) : geometry_.pathOf(index).toReversed();
        // While the step is animated, the arrow grows along its edge.
        QPainterPath grown(whole.pointAtPercent(0));
        for (int piece = 1; piece <= 4 && scene_.phase < 1; ++piece)
            grown.lineTo(whole.pointAtPercent(std::max(scene_.phase, 0.05) * piece / 4));
        const QColor going = moment_->step.side == Side::Backward ? theme().backward : theme().waiting;
        strokeEdge(scene_.phase < 1 ? grown : whole,
                   roundPen(attempt_->pruned ? theme().pruned : going, penOf(Role::OnRoute).widthF() * 0.8,
                            attempt_->pruned ? Qt::DotLine : Qt::SolidLine),
                   true);
    }

    void paintCosts()
    {
        const qreal pixels = geometry_.textSize() * 0.95;
        QStringList texts;
        std::vector<QSizeF> sizes;
        for (const std::size_t edge : geometry_.visibleEdges()) {
            texts.append(shownNumber(graph_.edges[edge].cost));
            sizes.emplace_back(widthOf(texts.last(), pixels, false) + 3, pixels * 1.05);
        }
        costs_ = placeCosts(geometry_, sizes);
        for (std::size_t index = 0; index < costs_.size(); ++index) {
            if (costs_[index].isEmpty())
                continue;
            painter_.fillRect(costs_[index], theme().paper);
            drawFitted(painter_, costs_[index], texts[toInt(index)], pixels, theme().muted);
        }
    }

    void paintNode(Place place) const
    {
        const std::optional<TreeNode> node = nodeOn(place);
        Marker marker = node ? markerOf(*moment_, *node) : Marker::Unseen;
        // In a replay, the goal is not part of the solution until the last move reaches it.
        if (!solved_.empty() && marker == Marker::Solution)
            marker = Marker::Visited;
        if (solved_.contains(place))
            marker = Marker::Solution;
        const qreal radius = geometry_.radius() * (marker == Marker::Current ? 1.1 : 1);
        const QRectF box = squareAround(geometry_.centreOf(place), radius);
        if (radius >= 3.5) {
            const bool named = geometry_.isDetailed() && geometry_.namesFitInside();
            drawMarker(painter_, box, marker, named ? graph_.node(place).name : QString(),
                       geometry_.radius() * 1.05);
            return;
        }
        // Too small for an outline, and too many to draw as discs.
        const bool waits = marker == Marker::Waiting || marker == Marker::WaitingBackward;
        if (marker != Marker::Unseen)
            painter_.fillRect(box.adjusted(-0.4, -0.4, 0.4, 0.4), waits ? theme().waiting : fillOf(marker));
        else
            painter_.fillRect(box, theme().line);
    }

    /// The numbers that the algorithm goes by, or else the estimate.
    QString figureOf(Place place, const std::optional<QString> &g) const
    {
        const Algorithm &algorithm = *scene_.algorithm;
        const QString h = shownNumber(graph_.node(place).estimate.value_or(0));
        if (g && algorithm.usesEstimate() && algorithm.discipline != Discipline::SmallestH)
            return *g + u'+' + h;
        if (g && algorithm.discipline == Discipline::SmallestG)
            return "g=" + *g;
        return setup_.hasEstimates() ? "h=" + h : QString();
    }

    QString captionName(Place place) const
    {
        const QString &name = graph_.node(place).name;
        if (geometry_.namesFitInside())
            return {};
        return name.size() > 22 ? name.left(21) + u'…' : name;
    }

    qreal widthOf(const QString &text, qreal pixels, bool bold) const
    {
        return QFontMetricsF(sizedFont(painter_.font(), pixels, bold)).horizontalAdvance(text);
    }

    void paintCaptions() const
    {
        const qreal pixels = geometry_.textSize();
        const qreal line = pixels * 1.15;
        // Room for a typical g from the start, so that no caption moves as the search goes on.
        const auto dearest = std::ranges::max_element(graph_.edges, {}, &GraphEdge::cost);
        const QString someCost = shownNumber(dearest == graph_.edges.end() ? 0 : dearest->cost * 4);
        std::vector<QSizeF> sizes;
        for (const Place place : geometry_.visibleNodes()) {
            const QString name = captionName(place);
            const QString figure = figureOf(place, someCost);
            sizes.emplace_back(std::max(widthOf(name, pixels, false), widthOf(figure, pixels * 0.92, true)),
                               (name.isEmpty() ? 0 : line) + (figure.isEmpty() ? 0 : line));
        }
        const std::vector<QRectF> boxes = placeCaptions(geometry_, sizes, setup_.goal(), costs_);
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            if (boxes[index].isEmpty())
                continue;
            const Place place = geometry_.visibleNodes()[index];
            QRectF row(boxes[index].left() - pixels, boxes[index].top(), boxes[index].width() + (2 * pixels),
                       line);
            if (const QString name = captionName(place); !name.isEmpty()) {
                drawFitted(painter_, row, name, pixels, theme().ink);
                row.translate(0, line);
            }
            const std::optional<TreeNode> node = nodeOn(place);
            const QString figure =
                figureOf(place, node ? std::optional(setup_.costText(node->g)) : std::nullopt);
            if (!figure.isEmpty())
                drawFitted(painter_, row, figure, pixels * 0.92, node ? theme().accent : theme().muted,
                           node.has_value());
        }
    }

    /// The start, the goal, and the cross on a node that is skipped.
    void paintEnds() const
    {
        const qreal radius = geometry_.radius();
        if (const std::optional<Place> start = setup_.origin())
            drawStartRing(painter_, squareAround(geometry_.centreOf(*start), std::max(radius + 4, 9.0)));
        if (const std::optional<Place> goal = setup_.goal()) {
            const qreal half = std::clamp(radius * 0.8, 9.0, 16.0);
            drawPiece(
                painter_,
                squareAround(geometry_.centreOf(*goal) + QPointF(half * 0.4, -radius - (half * 0.75)), half),
                Piece::Flag, theme().solution);
        }
        if (attempt_ && attempt_->pruned)
            drawCrossBadge(painter_,
                           geometry_.centreOf(attempt_->to) + QPointF(radius * 0.85, -radius * 0.85),
                           std::clamp(radius * 0.6, 8.0, 12.0));
    }

    QPainter &painter_;
    const Scene &scene_;
    const GraphSetup &setup_;
    const Graph &graph_;
    /// Null for the set-up alone.
    const Moment *moment_;
    std::optional<Attempt> attempt_;
    GraphGeometry geometry_;
    /// Where the costs are written.
    std::vector<QRectF> costs_;
    std::set<Arc> route_;
    /// The places on the route, if that is the solution.
    std::set<Place> solved_;
};

class GraphPainter final : public BoardPainter {
public:
    Viewport fit(const Scene &scene, const QRectF &area, const QFont &font) const override
    {
        return GraphGeometry::fit(static_cast<const GraphSetup &>(*scene.setup).graph, area, font);
    }

    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override
    {
        GraphPicture(painter, scene, view).paint();
    }

    Legend legend(const Scene &scene) const override
    {
        Legend legend = searchLegend(*scene.algorithm);
        legend.push_back({Text::tr("start"), drawStartRing});
        if (static_cast<const GraphSetup &>(*scene.setup).hasGoal())
            legend.push_back(goalEntry());
        if (scene.algorithm->usesEstimate() && scene.algorithm->discipline != Discipline::SmallestH)
            legend.push_back({Text::tr("numbers: g + h")});
        return legend;
    }
};

} // namespace

const BoardPainter &graphPainter()
{
    static const GraphPainter painter;
    return painter;
}

} // namespace lab

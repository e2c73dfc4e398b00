#include "ui/boards/maze/maze_painter.h"

#include "core/puzzles/maze/collect_state.h"
#include "core/puzzles/maze/jump_scan.h"
#include "ui/boards/maze/maze_drawing.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <ranges>

namespace lab::maze {
namespace {

/// Beyond these, goals are dots. The sentences number the goals that are collected.
constexpr std::size_t mostLargeGoals = 9;
/// Depth first, the way to the current node may wind through the whole maze.
constexpr std::size_t mostRouteNodes = 20'000;

/// Only jump point search is the maze's own.
bool jumps(const Algorithm &algorithm)
{
    return algorithm.hasSteps() && !algorithm.method;
}

/// `share` of 256 parts of the way from one colour to another. A large maze has no time for QColor.
constexpr QRgb mixed(QRgb from, QRgb to, int share)
{
    const auto mix = [share](int a, int b) { return a + ((b - a) * share / 256); };
    return qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)));
}

/// A step of length 1 to the right of a move.
QPointF rightOf(const QLineF &move)
{
    return QPointF(-move.dy(), move.dx()) / move.length();
}

/// The line that keeps `offset` to the right of the points.
QPolygonF laneAlong(const QPolygonF &points, qreal offset)
{
    QPolygonF lane;
    for (qsizetype index = 0; index < points.size() && points.size() > 1; ++index) {
        const auto rightBefore = [&](qsizetype end) { return rightOf({points[end - 1], points[end]}); };
        const QPointF in = rightBefore(std::max<qsizetype>(index, 1));
        const QPointF out = rightBefore(std::min(index + 1, points.size() - 1));
        if (const qreal turn = QPointF::dotProduct(in, out); turn > -0.5)
            lane << points[index] + ((in + out) * offset / (1 + turn));
        else
            lane << points[index] + (in * offset) << points[index] + (out * offset);
    }
    return lane;
}

class MazePicture {
public:
    MazePicture(QPainter &painter, const Scene &scene, const SquareGrid &grid, FieldKey key)
        : painter_(painter),
          scene_(scene),
          setup_(static_cast<const MazeSetup &>(*scene.setup)),
          grid_(grid),
          side_(grid.side()),
          search_(scene, grid),
          field_(search_, grid, key),
          moment_(search_.moment()),
          solved_(scene.solution().has_value()),
          jumps_(moment_ != nullptr && jumps(moment_->algorithm())),
          route_(search_.route(mostRouteNodes))
    {
    }

    void paint()
    {
        paintGround();
        // Darker for the set-up alone, which must survive a photocopier.
        if (side_ >= 9)
            grid_.paintRuling(painter_, translucent(theme().ink, moment_ == nullptr ? 0.25 : 0.1));
        if (showsSearch())
            field_.paintFrontier(painter_);
        if (jumps_)
            paintJumps();
        paintRoute();
        if (showsSearch())
            field_.paintDetails(painter_, route_, solved_ ? Marker::Solution : Marker::OnStack);
        if (side_ >= 11)
            paintMudCosts();
        paintTraveller();
        paintEnds();
        search_.paintAttempt(painter_, field_.showsFigures() ? 0.3 : 0.08, 0.45);
        grid_.paintCoordinates(painter_);
    }

private:
    /// A cell holds the latest of its states, which says nothing of a route that collects the goals.
    bool showsSearch() const { return !(solved_ && setup_.collects()); }
    bool hasFigures(Square square) const
    {
        return showsSearch() && field_.showsFigures() && search_.nodeOn(square).has_value();
    }

    void paintGround() const
    {
        std::array<QRgb, deepestMud + 1> colours{};
        for (std::size_t ground = 0; ground < colours.size(); ++ground)
            colours[ground] = groundColour(static_cast<Ground>(ground)).rgb();
        // From afar, a block is as dark as it has walls, so that none is lost between the samples.
        grid_.paintBlocks(painter_, [&](Square corner, int side) {
            const int right = std::min(corner.file + side, setup_.grid.width());
            const int bottom = std::min(corner.rank + side, setup_.grid.height());
            int walls = 0;
            Cell open;
            for (int y = corner.rank; y < bottom; ++y) {
                for (int x = corner.file; x < right; ++x) {
                    if (setup_.grid.isOpen({x, y}))
                        open = {x, y};
                    else
                        ++walls;
                }
            }
            const int cells = (right - corner.file) * (bottom - corner.rank);
            if (walls == cells)
                return colours[wall];
            const Ground ground = setup_.grid.at(open);
            const std::optional<QRgb> searched =
                showsSearch() ? field_.colourOf(squareOf(open)) : std::nullopt;
            const QRgb colour =
                searched ? mixed(*searched, colours[ground], ground == plain ? 0 : 110) : colours[ground];
            // A thin wall needs more than its share to be seen, and many must not hide the search.
            return walls == 0 ? colour : mixed(colour, colours[wall], 70 + (walls * 70 / cells));
        });
    }

    void paintMudCosts() const
    {
        if (!setup_.grid.hasMud())
            return;
        // Among a search's figures, a cost in the middle would be taken for one of them.
        const bool amongFigures = showsSearch() && field_.showsFigures() && side_ >= corneredCostSide;
        grid_.forEachVisible([&](Square square) {
            const Cell cell = cellOf(square);
            if (const Ground ground = setup_.grid.at(cell); ground > plain)
                drawMudCost(painter_, grid_.rectOf(square), ground,
                            amongFigures || search_.nodeOn(square) || cell == setup_.start() ||
                                setup_.goalAt(cell));
        });
    }

    /// The jumps that were made, and the scans of the node in hand.
    void paintJumps() const
    {
        const Timeline &timeline = moment_->timeline();
        const auto nodes =
            std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(timeline.nodeCount()));
        const auto born = toSize(
            std::ranges::partition_point(
                nodes, [&](std::uint32_t id) { return timeline.node(NodeId{id}).born <= moment_->cursor; }) -
            nodes.begin());
        QList<QLineF> made;
        for (std::size_t id = born - std::min(born, mostRouteNodes); id < born; ++id) {
            const TreeNode node = timeline.node(static_cast<NodeId>(id));
            if (node.parent == NodeId::None)
                continue;
            const QLineF jump(grid_.centreOf(timeline.node(node.parent).place), grid_.centreOf(node.place));
            // From border to border, so that it strikes out no figure.
            const qreal gap = side_ / 2 / std::max(std::abs(jump.dx()), std::abs(jump.dy()));
            made.append({jump.pointAt(gap), jump.pointAt(1 - gap)});
        }
        drawManyLines(painter_, made, translucent(theme().visited, 0.55), std::clamp(side_ * 0.06, 1.0, 3.0));
        const std::vector<Scan> scans = scansAt(*moment_);
        for (const bool finding : {false, true}) {
            for (const Scan &scan : scans) {
                if (scan.findsJumpPoint() == finding)
                    paintScan(scan);
            }
        }
    }

    void paintScan(const Scan &scan) const
    {
        const QPointF from = grid_.centreOf(squareOf(scan.from));
        const QPointF last = grid_.centreOf(squareOf(scan.last));
        const qreal width = std::clamp(side_ * 0.07, 1.0, 4.0);
        if (scan.findsJumpPoint()) {
            painter_.setPen(roundPen(theme().backward, width * 1.6));
            painter_.drawLine(from, last);
            if (scan.end != Scan::End::Goal) {
                const QPointF cause = grid_.centreOf(squareOf(scan.cause));
                painter_.setPen(roundPen(theme().backward, width, Qt::DotLine));
                painter_.drawLine(last, cause);
                painter_.setPen(QPen(theme().backward, width));
                painter_.setBrush(theme().paper);
                painter_.drawEllipse(squareAround(cause, std::max(2.0, side_ * 0.14)));
            }
            return;
        }
        // It ends in a bar against the wall.
        const QPointF step = QPointF(scan.step) * side_;
        const QPointF end = last + (step * 0.38);
        const QPointF across = QPointF(-step.y(), step.x()) * 0.16;
        painter_.setPen(QPen(translucent(theme().backward, 0.55), width));
        painter_.drawLine(from, end);
        painter_.drawLine(end - across, end + across);
    }

    void paintRoute() const
    {
        const QColor colour = solved_ ? theme().solution : theme().current;
        QPolygonF points;
        for (const Square square : route_) {
            if (const QPointF centre = grid_.centreOf(square); points.empty() || centre != points.last())
                points.append(centre);
        }
        if (!setup_.collects() || side_ < 10) {
            // A route of many thousand cells would run together into a blot.
            drawRoute(painter_, points, grid_.area(), colour,
                      std::clamp(side_ * 0.28, route_.size() > 5000 ? 1.0 : 3.2, 14.0));
            return;
        }
        // A route that collects goals doubles back.
        const qreal width = std::clamp(side_ * 0.13, 2.0, 10.0);
        drawRoute(painter_, laneAlong(points, side_ * 0.18), grid_.area(), colour, width);
        for (qsizetype index = 1; index < points.size() && side_ >= 20; ++index) {
            const QLineF move(points[index - 1], points[index]);
            const QPointF tip = move.pointAt(0.66) + (rightOf(move) * side_ * 0.18);
            if (grid_.area().contains(tip))
                drawArrowHead(painter_, tip, move.angle(), width * 2.7, colour);
        }
    }

    void paintTraveller() const
    {
        const bool replays = solved_ && scene_.replay;
        if (replays) {
            drawMarker(painter_,
                       squareAround(search_.travellerFrom(route_.front()), std::max(side_ * 0.3, 5.0)),
                       Marker::Current);
        } else if (search_.isWorking() && !field_.showsFigures()) {
            drawSquareMarker(painter_,
                             squareAround(grid_.centreOf(route_.back()), std::max(side_ * 0.55, 6.0)),
                             Marker::Current);
        }
    }

    /// The goals that the route on show has collected.
    std::vector<Cell> collected() const
    {
        std::vector<Cell> cells;
        if (!setup_.collects() || route_.empty())
            return cells;
        // While a goal is dragged, the run's goals are not those on the board.
        const auto &searched = static_cast<const MazeSetup &>(moment_->setup());
        GoalSet goals;
        if (solved_) {
            for (const Square square : route_) {
                if (const std::optional<std::size_t> goal = searched.goalAt(cellOf(square)))
                    goals.set(*goal);
            }
        } else {
            goals = moment_->run->stateAt(moment_->standing.current).as<CollectState>().collected;
        }
        for (std::size_t goal = 0; goal < searched.goals.size(); ++goal) {
            if (goals.test(goal))
                cells.push_back(searched.goals[goal]);
        }
        return cells;
    }

    /// A piece steps aside when its cell has figures to show.
    QRectF boxOfPiece(Cell cell, qreal share, qreal leastRadius) const
    {
        const QPointF centre = grid_.centreOf(squareOf(cell));
        if (hasFigures(squareOf(cell)))
            return squareAround(centre + (QPointF(0.42, -0.42) * side_),
                                std::max(side_ * share * 0.55, leastRadius * 0.85));
        return squareAround(centre, std::max(side_ * share, leastRadius));
    }

    void paintEnds() const
    {
        const std::vector<Cell> done = collected();
        const bool few = setup_.goals.size() <= mostLargeGoals;
        for (std::size_t goal = 0; goal < setup_.goals.size(); ++goal) {
            const Cell cell = setup_.goals[goal];
            if (!grid_.isVisible(squareOf(cell), 1))
                continue;
            const QRectF box = few ? boxOfPiece(cell, 0.38, 9) : boxOfPiece(cell, 0.22, 3);
            if (few && !setup_.collects())
                drawFlag(painter_, box);
            else
                drawPrize(painter_, box, few ? QString::number(goal + 1) : QString(),
                          std::ranges::count(done, cell) > 0);
        }
        drawStart(painter_, boxOfPiece(setup_.start(), 0.38, 9));
    }

    QPainter &painter_;
    const Scene &scene_;
    const MazeSetup &setup_;
    const SquareGrid &grid_;
    qreal side_;
    GridSearch search_;
    SearchField field_;
    /// Null for the set-up alone.
    const Moment *moment_;
    bool solved_;
    bool jumps_;
    std::vector<Square> route_;
};

class MazePainter final : public GridPainter {
public:
    explicit MazePainter(FieldKey key) : GridPainter(Axes::Screen), key_(key) {}

    void paint(QPainter &painter, const Scene &scene, const Viewport &view) const override
    {
        MazePicture(painter, scene, gridOf(*scene.setup, view), key_).paint();
    }

    Legend legend(const Scene &scene) const override
    {
        Legend legend = SearchField::legend(*scene.algorithm, key_);
        if (jumps(*scene.algorithm))
            legend.push_back(
                {Text::tr("scan"), [](QPainter &painter, const QRectF &box) {
                     painter.setPen(QPen(theme().backward, box.height() / 7));
                     painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
                     painter.drawLine(QLineF(box.right(), box.top() + 2, box.right(), box.bottom() - 2));
                 }});
        legend.push_back({Text::tr("start"), drawStart});
        if (static_cast<const MazeSetup &>(*scene.setup).collects()) {
            legend.push_back({Text::tr("goal"), [](QPainter &painter, const QRectF &box) {
                                  drawPrize(painter, box, {}, false);
                              }});
            legend.push_back({Text::tr("collected"), [](QPainter &painter, const QRectF &box) {
                                  drawPrize(painter, box, {}, true);
                              }});
        } else {
            legend.push_back(goalEntry());
        }
        legend.push_back({Text::tr("mud, with its cost"), [](QPainter &painter, const QRectF &box) {
                              constexpr Ground sample = 5;
                              painter.fillRect(box, groundColour(sample));
                              drawMudCost(painter, box, sample, false);
                          }});
        // What has no sample reads as part of the entry before it, unless it comes last.
        std::ranges::stable_partition(legend,
                                      [](const LegendEntry &entry) { return entry.drawSample != nullptr; });
        return legend;
    }

protected:
    BoardSize sizeOf(const Setup &setup) const override
    {
        const Grid &grid = static_cast<const MazeSetup &>(setup).grid;
        return {grid.width(), grid.height()};
    }

    /// A piece in the last row or column may be larger than its cell.
    QMarginsF marginsOf(const Scene &scene) const override
    {
        const BoardSize size = sizeOf(*scene.setup);
        const qreal margin = 0.012 * std::max(size.width, size.height);
        return {0, 0, margin, margin};
    }

private:
    FieldKey key_;
};

} // namespace
} // namespace lab::maze

namespace lab {

const GridPainter &mazePainterBy(FieldKey key)
{
    static const maze::MazePainter byCost(FieldKey::CostSoFar);
    static const maze::MazePainter byOrder(FieldKey::Order);
    return key == FieldKey::CostSoFar ? byCost : byOrder;
}

const GridPainter &mazePainter()
{
    return mazePainterBy(FieldKey::CostSoFar);
}

} // namespace lab

#include "ui/boards/knight/knight_widget.h"

#include "ui/boardkit/board_registry.h"
#include "ui/boardkit/grid/square_grid.h"
#include "ui/paint/drawing.h"
#include "ui/paint/marker.h"
#include "ui/paint/theme.h"

#include <QAction>
#include <QMouseEvent>

namespace lab {

extern const BoardKind knightBoard{
    .painter = knightPainter, .makeWidget = makeBoardWidget<KnightWidget>, .opensFirst = true};

KnightWidget::KnightWidget(Workbench &bench)
    : BoardWidget(bench, knightPainter()),
      blockTool_(addTool("blockTool", tr("Block"),
                         tr("Click squares to block or free them, or drag a piece."),
                         [this] { pick(Tool::Block); }))
{
    addTool("startTool", tr("Start"), tr("Click the square to start from."), [this] { pick(Tool::Start); });
    goalTool_ =
        addTool("goalTool", tr("Goal"), tr("Click the square to go to."), [this] { pick(Tool::Goal); });
    addTool("walkTool", tr("Move it yourself"),
            tr("Click a dot to move there, or the knight to take a move back."),
            [this] { pick(Tool::Walk); });

    connect(&bench.editor(), &DocumentEditor::changed, this, [this] {
        preview_.reset();
        goalTool_->setEnabled(setup().hasGoal());
        if (tool_ == Tool::Walk || (tool_ == Tool::Goal && !setup().hasGoal()))
            blockTool_->trigger();
    });
    const auto endWalk = [this] {
        if (tool_ == Tool::Walk)
            blockTool_->trigger();
    };
    connect(&bench, &Workbench::stepped, this, endWalk);
    connect(&bench.mode(), &BenchMode::changed, this, endWalk);
}

Scene KnightWidget::scene() const
{
    return preview_ ? Scene{&*preview_, &bench().algorithm()} : BoardWidget::scene();
}

std::optional<Square> KnightWidget::squareAt(QPointF point) const
{
    return SquareGrid(setup().size, viewport()).squareAt(point);
}

std::optional<Target> KnightWidget::targetAt(QPointF point) const
{
    const std::optional<Square> square = squareAt(point);
    return square ? std::optional(targetOf(setup().size.placeOf(*square))) : std::nullopt;
}

std::optional<QRectF> KnightWidget::boxOf(Place place) const
{
    return SquareGrid(setup().size, viewport()).rectOf(setup().size.squareOf(place));
}

Spots KnightWidget::spots()
{
    return SquareGrid(setup().size, viewport()).spots(setup().start(), [this](Square square) {
        if (walk_)
            return listed(
                {squareName(square), square == walk_->here() ? tr("the knight") : QString(),
                 std::ranges::count(walk_->choices(), square) > 0 ? tr("one move away") : QString()});
        return listed({squareName(square), square == setup().start() ? tr("the start") : QString(),
                       square == setup().goal() ? tr("the goal") : QString(),
                       setup().isBlocked(square) ? tr("blocked") : standingOf(setup().size.placeOf(square))});
    });
}

void KnightWidget::pick(Tool tool)
{
    tool_ = tool;
    preview_.reset();
    judge_.abandon();
    if (tool == Tool::Walk) {
        bench().player().pause();
        walk_.emplace(setup());
        showWalk();
    } else if (walk_) {
        walk_.reset();
        bench().commentary().say({});
    }
}

void KnightWidget::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Square> square = squareAt(event->position());
    if (event->button() != Qt::LeftButton || !square) {
        BoardWidget::mousePressEvent(event);
        return;
    }
    if (tool_ == Tool::Walk) {
        walkTo(*square);
        return;
    }
    // The start and the flag can be picked up with any tool, even where they are drawn larger than a square.
    const SquareGrid grid(setup().size, viewport());
    const auto grabs = [&](std::optional<Square> piece) {
        return piece && (piece == square || (grid.side() < 10 &&
                                             QLineF(grid.centreOf(*piece), event->position()).length() < 12));
    };
    dragging_ = tool_ == Tool::Block && setup().isBlocked(*square) ? Tool::Unblock : tool_;
    if (tool_ == Tool::Block && (grabs(setup().start()) || grabs(setup().goal())))
        dragging_ = grabs(setup().start()) ? Tool::Start : Tool::Goal;
    preview_ = setup();
    dragTo(*square);
}

void KnightWidget::mouseMoveEvent(QMouseEvent *event)
{
    if (!preview_ || walk_)
        BoardWidget::mouseMoveEvent(event);
    else if (const std::optional<Square> square = squareAt(event->position()))
        dragTo(*square);
}

void KnightWidget::mouseReleaseEvent(QMouseEvent *event)
{
    BoardWidget::mouseReleaseEvent(event);
    if (!preview_ || walk_)
        return;
    auto draft = std::make_unique<KnightSetup>(std::move(*preview_));
    preview_.reset();
    if (draft->start() != setup().start())
        commit(std::move(draft), tr("move the start"));
    else if (draft->to != setup().to)
        commit(std::move(draft), tr("move the goal"));
    else if (draft->blocked != setup().blocked)
        commit(std::move(draft), dragging_ == Tool::Block ? tr("block squares") : tr("free squares"));
    update();
}

void KnightWidget::dragTo(Square square)
{
    if (!preview_)
        return;
    KnightSetup &draft = *preview_;
    if (dragging_ == Tool::Start)
        draft.from = square;
    else if (dragging_ == Tool::Goal)
        draft.to = square;
    else if (dragging_ == Tool::Unblock)
        std::erase(draft.blocked, square);
    else if (!draft.isBlocked(square) && square != draft.start() && square != draft.goal())
        draft.blocked.insert(std::ranges::lower_bound(draft.blocked, square), square);
    update();
}

void KnightWidget::walkTo(Square square)
{
    if (!walk_)
        return;
    if (square == walk_->here()) {
        walk_->takeBack();
    } else if (const Result<> moved = walk_->moveTo(square); !moved) {
        emit refused(moved.error().message);
        return;
    }
    emit hintChanged(hint());
    showWalk();
}

void KnightWidget::showWalk()
{
    if (!walk_)
        return;
    const KnightWalk &walk = *walk_;
    // The board shows the set-up alone, with the knight where the user has taken it.
    preview_.emplace(setup()).from = walk.here();
    judge_.compute([walk](const StopFlag &stop) { return walk.verdict(stop); },
                   [this](const QString &verdict) { bench().commentary().say(verdict); });
    update();
}

void KnightWidget::paintOverlay(QPainter &painter, const Viewport &view) const
{
    if (!walk_)
        return;
    const SquareGrid grid(setup().size, view);
    const qreal side = grid.side();
    const std::vector<Square> &trail = walk_->trail();
    for (std::size_t move = 0; move + 1 < trail.size(); ++move) {
        const QPointF centre = grid.centreOf(trail[move]);
        drawArrow(painter, {centre, grid.centreOf(trail[move + 1])}, side * 0.34,
                  roundPen(theme().accent, std::max(1.5, side * 0.05)));
        if (trail[move] != walk_->here())
            drawMarker(painter, squareAround(centre, side * 0.3), Marker::Visited, QString::number(move),
                       side * 0.32);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(theme().accent, 0.75));
    for (const Square square : walk_->choices())
        painter.drawEllipse(squareAround(grid.centreOf(square), std::max(2.0, side * 0.13)));
}

} // namespace lab

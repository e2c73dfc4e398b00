#include "ui/boards/knight/knight_widget.h"

#include "ui/boardkit/board_registry.h"
#include "ui/paint/drawing.h"
#include "ui/paint/marker.h"
#include "ui/paint/theme.h"

#include <QAction>

namespace lab {

extern const BoardKind knightBoard{.painter = asBoardPainter<knightPainter>,
                                   .makeWidget = makeBoardWidget<KnightWidget>,
                                   .opensFirst = true};

KnightWidget::KnightWidget(Workbench &bench)
    : GridWidget(bench, knightPainter()),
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

QString KnightWidget::describe(Square square) const
{
    if (walk_)
        return listed({squareName(square), square == walk_->here() ? tr("the knight") : QString(),
                       std::ranges::count(walk_->choices(), square) > 0 ? tr("one move away") : QString()});
    return listed({squareName(square), square == setup().start() ? tr("the start") : QString(),
                   square == setup().goal() ? tr("the goal") : QString(),
                   setup().isBlocked(square) ? tr("blocked") : standingOf(setup().size.placeOf(square))});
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

std::optional<GridWidget::Drag> KnightWidget::grab(Square square, QPointF point)
{
    if (walk_)
        return std::nullopt;
    Tool tool = tool_;
    if (tool == Tool::Block) {
        if (const auto piece =
                pieceAt(point, std::array{setup().start(), setup().goal().value_or(setup().start())}))
            tool = piece == setup().start() ? Tool::Start : Tool::Goal;
        else if (setup().isBlocked(square))
            tool = Tool::Unblock;
    }
    preview_ = setup();
    return Drag{.cross =
                    [this, tool](std::span<const Square> way) {
                        for (const Square entered : way)
                            dragTo(entered, tool);
                    },
                .drop = [this, tool] { drop(tool); }};
}

void KnightWidget::drop(Tool tool)
{
    if (!preview_ || walk_)
        return;
    auto draft = std::make_unique<KnightSetup>(std::move(*preview_));
    preview_.reset();
    if (draft->start() != setup().start())
        commit(std::move(draft), tr("move the start"));
    else if (draft->to != setup().to)
        commit(std::move(draft), tr("move the goal"));
    else if (draft->blocked != setup().blocked)
        commit(std::move(draft), tool == Tool::Block ? tr("block squares") : tr("free squares"));
}

void KnightWidget::dragTo(Square square, Tool tool)
{
    if (!preview_ || walk_)
        return;
    KnightSetup &draft = *preview_;
    if (tool == Tool::Start)
        draft.from = square;
    else if (tool == Tool::Goal)
        draft.to = square;
    else if (tool == Tool::Unblock)
        std::erase(draft.blocked, square);
    else if (!draft.isBlocked(square) && square != draft.start() && square != draft.goal())
        draft.blocked.insert(std::ranges::lower_bound(draft.blocked, square), square);
    update();
}

void KnightWidget::click(Square square, Qt::MouseButton button)
{
    if (!walk_ || button != Qt::LeftButton)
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

#include "ui/boards/tiles/tiles_widget.h"

#include "ui/boardkit/board_registry.h"
#include "ui/paint/comfort.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QRandomGenerator>

namespace lab::tiles {
namespace {

/// The board after a tile has pushed all those between it and the blank. Empty unless they are in line.
std::optional<Board> pushed(Board board, Cell cell)
{
    const Shape shape = board.shape();
    if (cell == board.blank() ||
        (shape.row(cell) != shape.row(board.blank()) && shape.column(cell) != shape.column(board.blank())))
        return std::nullopt;
    while (board.blank() != cell)
        board = board.moved(shape.towards(board.blank(), cell));
    return board;
}

std::optional<Direction> directionOfArrow(const QKeyEvent &key)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto index = toSize(std::ranges::find(arrows, key.key()) - arrows.begin());
    const bool isPlain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    return isPlain && index < arrows.size() ? std::optional(directions[index]) : std::nullopt;
}

} // namespace

TilesWidget::TilesWidget(Workbench &bench) : BoardWidget(bench, tilesPainter()), start_(setup().start())
{
    const auto letGo = [this] {
        firstOfSwap_.reset();
        painter_.picked.reset();
    };
    addTool({"slideTool", Glyph::Pointer, Shelf::Both}, tr("Slide"),
            tr("Click or drag a tile. U, R, D and L name the way that the blank goes."), letGo);
    swapTool_ =
        addTool({"swapTool", Glyph::Swap}, tr("Swap"),
                tr("Drag a tile onto another, or click both. Half of all boards have no solution."), letGo);
    addCommands();
    for (const Direction direction : directions)
        addAction(QString(), QKeySequence(letterOf(direction)), this,
                  [this, direction] { moveBlank(direction); });

    gliding_.setEndValue(1.0);
    gliding_.setDuration(150);
    gliding_.setEasingCurve(painter_.easing());
    connect(&gliding_, &QVariantAnimation::valueChanged, this, [this](const QVariant &phase) {
        if (painter_.hand && gliding_.state() == QAbstractAnimation::Running)
            painter_.hand->phase = phase.toReal();
        update();
    });
    connect(&gliding_, &QVariantAnimation::finished, this, [this] { painter_.hand.reset(); });
    connect(&bench.editor(), &DocumentEditor::changed, this, &TilesWidget::followEdit);
    connect(&bench, &Workbench::momentChanged, this, [this] {
        // Whoever goes on with the search wants the arrow keys for that.
        if (steering_ && shown() != setup().start())
            steering_ = false;
    });
}

void TilesWidget::addCommands()
{
    addCommand({"shuffleTiles", Glyph::Dice, Shelf::Both}, tr("Shuffle"),
               tr("Any solvable board; or, above 3×3, one that is 40 random moves from the goal."), [this] {
                   Random random(QRandomGenerator::global()->generate64());
                   const Board goal = setup().goal();
                   setStart(goal.cells() <= 9 ? shuffled(goal, random) : scrambled(goal, 40, random),
                            tr("shuffle the tiles"));
               });
    addCommand({"resetTiles", Glyph::Restart, Shelf::SetUp}, tr("Reset"),
               tr("Put the tiles as the goal has them."),
               [this] { setStart(setup().goal(), tr("reset the tiles")); });
    addCommand({"makeGoal", Glyph::Goal, Shelf::SetUp}, tr("As goal"), tr("Make the board on show the goal."),
               [this] {
                   auto draft = std::make_unique<TilesSetup>(setup());
                   draft->setGoal(shown());
                   commit(std::move(draft), tr("set the goal"));
               });
}

void TilesWidget::finishAnimation()
{
    BoardWidget::finishAnimation();
    gliding_.stop();
    painter_.hand.reset();
}

void TilesWidget::setStart(const Board &board, const QString &description)
{
    const TilesPainter::Motion motion{shown(), board, grabbed_ && painter_.hand ? painter_.hand->phase : 0};
    auto draft = std::make_unique<TilesSetup>(setup());
    draft->given = board;
    if (board != setup().start() && !commit(std::move(draft), description))
        return;
    bench().toStart();
    glide(motion);
}

void TilesWidget::slideTo(const Board &board)
{
    if (!isTried()) {
        setStart(board, tr("slide a tile"));
        return;
    }
    const TilesPainter::Motion motion{shown(), board, grabbed_ && painter_.hand ? painter_.hand->phase : 0};
    const Move move = moveOf(board.shape().towards(motion.from.blank(), board.blank()));
    while (shown() != board && bench().trial().play(move)) {
    }
    shown() == board ? glide(motion) : finishAnimation();
}

void TilesWidget::followEdit(Reach reach)
{
    finishAnimation();
    grabbed_ = firstOfSwap_ = painter_.picked = std::nullopt;
    const Board before = std::exchange(start_, setup().start());
    // Undo, too, slides the tiles back, and the end of the new search would only show the goal.
    if (reach == Reach::Detail && before != start_ && before.shape() == start_.shape()) {
        bench().player().toStart();
        glide({before, start_, 0});
    }
}

void TilesWidget::glide(const TilesPainter::Motion &motion)
{
    finishAnimation();
    if (animationsAreOn() && isVisible()) {
        painter_.hand = motion;
        gliding_.setStartValue(motion.phase);
        gliding_.start();
    }
    update();
}

void TilesWidget::moveBlank(Direction direction)
{
    if (bench().mode().veil() || grabbed_)
        return;
    if (shown().canMove(direction))
        slideTo(shown().moved(direction));
    setFocus(Qt::OtherFocusReason);
    steering_ = true;
}

std::optional<Cell> TilesWidget::cellAt(QPointF point) const
{
    for (Cell cell = 0; cell < setup().shape.cells(); ++cell) {
        if (cellBox(cell).contains(point))
            return cell;
    }
    return std::nullopt;
}

Spots TilesWidget::spots()
{
    const auto describe = [this](Cell cell) {
        const Board board = shown();
        return listed(
            {fill(tr("row %1, column %2"), board.shape().row(cell) + 1, board.shape().column(cell) + 1),
             cell == board.blank() ? tr("the blank") : fill(tr("tile %1"), board[cell]),
             board[cell] == setup().goal()[cell] ? Text::tr("at home") : QString(),
             TilesPainter::badgeMeaning(scene(), cell), cell == firstOfSwap_ ? tr("picked") : QString()});
    };
    const auto push = [this](Cell, QPoint way) {
        const Direction across = way.x() < 0 ? Direction::Left : Direction::Right;
        const Direction down = way.y() < 0 ? Direction::Up : Direction::Down;
        moveBlank(way.x() == 0 ? down : across);
    };
    return {.count = setup().shape.cells(),
            .boxOf = [this](Cell cell) { return cellBox(cell); },
            .describe = describe,
            .push = push};
}

bool TilesWidget::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && !isAncestorOf(window()->focusWidget()))
        steering_ = false;
    if (isTried() && keyCursor().box())
        return BoardWidget::event(event);
    if (!(steering_ || isTried()) || bench().mode().veil() ||
        (type != QEvent::ShortcutOverride && type != QEvent::KeyPress))
        return BoardWidget::event(event);
    const auto &key = static_cast<const QKeyEvent &>(*event);
    const std::optional<Direction> direction = directionOfArrow(key);
    if (!direction && (key.key() != Qt::Key_Escape || isTried()))
        return BoardWidget::event(event);
    event->accept();
    if (type == QEvent::KeyPress && direction)
        moveBlank(*direction);
    else if (type == QEvent::KeyPress)
        steering_ = false;
    return true;
}

void TilesWidget::mousePressEvent(QMouseEvent *event)
{
    grip_ = event->position();
    grabbed_ = event->button() == Qt::LeftButton ? cellAt(grip_) : std::nullopt;
    if (!grabbed_) {
        BoardWidget::mousePressEvent(event);
        return;
    }
    // The board must hold still under the hand.
    bench().player().pause();
    if (bench().replay().isRunning())
        bench().replay().pause();
    finishAnimation();
    painter_.dragged = {};
    if (swapTool_->isChecked())
        painter_.picked = grabbed_;
    update();
}

void TilesWidget::mouseMoveEvent(QMouseEvent *event)
{
    if (!grabbed_) {
        BoardWidget::mouseMoveEvent(event);
        return;
    }
    const QPointF moved = event->position() - grip_;
    const Board board = shown();
    if (swapTool_->isChecked()) {
        painter_.dragged = moved / viewport().scale;
    } else if (const std::optional<Board> after = pushed(board, *grabbed_)) {
        const QPointF way =
            cellBox(after->cellsOfTiles()[board[*grabbed_]]).center() - cellBox(*grabbed_).center();
        painter_.hand = {
            board, *after,
            std::clamp(QPointF::dotProduct(moved, way) / QPointF::dotProduct(way, way), 0.0, 1.0)};
    }
    update();
}

void TilesWidget::mouseReleaseEvent(QMouseEvent *event)
{
    const bool isClick = (event->position() - grip_).manhattanLength() < QApplication::startDragDistance();
    if (const std::optional<Cell> cell = grabbed_; cell && swapTool_->isChecked())
        endSwap(*cell, cellAt(event->position()));
    else if (cell)
        endSlide(*cell, isClick);
    grabbed_.reset();
    BoardWidget::mouseReleaseEvent(event);
}

void TilesWidget::endSlide(Cell cell, bool isClick)
{
    const Board board = shown();
    const std::optional<Board> after = pushed(board, cell);
    const qreal phase = painter_.hand ? painter_.hand->phase : 0;
    if (after && (isClick || phase > 0.3))
        slideTo(*after);
    else if (after)
        glide({*after, board, 1 - phase});
    else if (cell != board.blank())
        emit refused(tr("Only a tile in the blank's row or column can slide. Swap moves any."));
    setFocus(Qt::MouseFocusReason);
    steering_ = true;
}

void TilesWidget::endSwap(Cell cell, std::optional<Cell> target)
{
    const bool isClick = target == cell;
    const std::optional<Cell> other = isClick ? firstOfSwap_ : target;
    firstOfSwap_ = painter_.picked = isClick && !other ? target : std::nullopt;
    painter_.dragged = {};
    if (other && other != cell)
        setStart(shown().swapped(cell, *other), tr("swap two tiles"));
    // A tile that was dragged is where it belongs already.
    if (!isClick)
        finishAnimation();
    update();
}

} // namespace lab::tiles

namespace lab {

extern const BoardKind tilesBoard{.painter = tiles::tilesPainter,
                                  .makeWidget = makeBoardWidget<tiles::TilesWidget>,
                                  .topic = Topic::LargeSpaces,
                                  .pitch = [] { return Text::tr("What a good estimate saves"); },
                                  .opening = Activity::Try};

} // namespace lab

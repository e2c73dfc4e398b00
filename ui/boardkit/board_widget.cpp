#include "ui/boardkit/board_widget.h"

#include "ui/paint/comfort.h"
#include "ui/paint/drawing.h"
#include "ui/paint/marker.h"
#include "ui/paint/theme.h"

#include <QActionGroup>
#include <QMouseEvent>

namespace lab {

BoardWidget::BoardWidget(Workbench &bench, const BoardPainter &boardPainter)
    : bench_(bench), boardPainter_(boardPainter), toolGroup_(new QActionGroup(this))
{
    setObjectName("board");
    setAccessibleName(fill(tr("Board: %1"), bench.puzzle().title()));
    setMinimumSize(280, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(boardPainter.easing());
    connect(&animation_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&bench, &Workbench::momentChanged, this, &BoardWidget::animateStep);
    connect(&bench.mode(), &BenchMode::changed, this,
            [this] { bench_.mode().picksWith({}) ? setCursor(Qt::PointingHandCursor) : unsetCursor(); });
    connect(&bench.editor(), &DocumentEditor::changed, this, [this](Reach reach) {
        if (reach == Reach::WholeBoard) {
            resetView();
            keyCursor().restart();
        }
        update();
        showHintLine();
    });
    connect(&keyCursor(), &KeyCursor::moved, this, &BoardWidget::showHintLine);
}

Scene BoardWidget::scene() const
{
    const bool moving = animation_.state() == QAbstractAnimation::Running;
    return {&bench_.setup(),
            &bench_.algorithm(),
            bench_.player().moment(),
            bench_.replay().played(),
            moving ? animation_.currentValue().toReal() : 1,
            bench_.replay().otherLine(),
            1,
            bench_.mode().withheld(),
            false,
            bench_.mode().veil().has_value()};
}

void BoardWidget::showHintLine()
{
    const QString spot = keyCursor().description();
    emit hintChanged(
        spot.isEmpty() ? hint_ : fill(tr("%1 · Enter clicks, Shift+Enter right-clicks, Esc leaves."), spot));
}

QString BoardWidget::standingOf(Place place) const
{
    const std::optional<Moment> moment = bench_.player().moment();
    const std::optional<TreeNode> node =
        moment && bench_.algorithm().hasSteps() ? nodeAt(*moment, place) : std::nullopt;
    return moment && node ? meaningOf(markerOf(*moment, *node)) : QString();
}

QString BoardWidget::listed(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(", ");
}

void BoardWidget::setHint(const QString &hint)
{
    hint_ = hint;
    emit hintChanged(hint);
}

QAction *BoardWidget::addTool(const char *name, const QString &text, const QString &hint,
                              const std::function<void()> &onPicked)
{
    QAction *action = addCommand(name, text, hint, [this, hint, onPicked] {
        setHint(hint);
        onPicked();
        update();
    });
    action->setCheckable(true);
    toolGroup_->addAction(action);
    if (toolGroup_->actions().size() == 1) {
        action->setChecked(true);
        setHint(hint);
    }
    return action;
}

QAction *BoardWidget::addCommand(const char *name, const QString &text, const QString &tip,
                                 const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setToolTip(tip);
    connect(action, &QAction::triggered, this, [this] { emit hintChanged(hint_); });
    connect(action, &QAction::triggered, this, act);
    tools_.append(action);
    return action;
}

bool BoardWidget::commit(std::unique_ptr<Setup> draft, const QString &description, Reach reach)
{
    const Result<SetupPtr> setup = freezeForDrawing(std::move(draft));
    if (setup)
        bench_.editor().edit(*setup, description, reach);
    else
        emit refused(setup.error().message);
    update();
    return setup.has_value();
}

Viewport BoardWidget::automaticView() const
{
    const Scene plain{&bench_.setup(), &bench_.algorithm()};
    return boardPainter().fit(plain, boardPainter().boardArea(plain, rect(), font()), font());
}

void BoardWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Viewport view = viewport();
    boardPainter().paintPage(painter, scene(), view, rect());
    painter.setClipRect(view.area);
    if (bench_.mode().veil())
        paintQuestionMark(painter);
    else
        paintOverlay(painter, view);
}

void BoardWidget::paintQuestionMark(QPainter &painter) const
{
    const std::optional<Veil> &veil = bench_.mode().veil();
    const std::optional<QRectF> box = veil && veil->subject ? boxOf(*veil->subject) : std::nullopt;
    if (!box)
        return;
    const qreal em = emOf(font());
    const QRectF frame = box->united(squareAround(box->center(), em * 0.6));
    painter.setPen(roundPen(theme().accent, em * 0.22));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame, em * 0.4, em * 0.4);
    // On the corner, so that what is asked about stays readable.
    const QRectF badge = squareAround(frame.topRight(), em * 0.75);
    painter.setBrush(theme().accent);
    painter.drawEllipse(badge);
    drawFitted(painter, badge, QStringLiteral("?"), em * 1.25, inkOn(theme().accent), true);
}

bool BoardWidget::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool presses = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!presses && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return ZoomView::event(event);
    auto &mouse = static_cast<QMouseEvent &>(*event);
    // The second half of a double click must not edit because the first half ended the picking.
    if (presses)
        pressPicks_ = bench_.mode().picksWith(mouse.modifiers()) ||
                      (type == QEvent::MouseButtonDblClick && pressPicks_);
    if (!pressPicks_)
        return ZoomView::event(event);
    pickWith(mouse);
    return true;
}

void BoardWidget::pickWith(QMouseEvent &event)
{
    if (event.type() == QEvent::MouseMove) {
        ZoomView::mouseMoveEvent(&event);
    } else if (event.type() != QEvent::MouseButtonRelease) {
        ZoomView::mousePressEvent(&event);
    } else {
        ZoomView::mouseReleaseEvent(&event);
        const bool clicked = !hasPanned() && event.button() == Qt::LeftButton &&
                             bench_.mode().picksWith(event.modifiers()) &&
                             viewport().area.contains(event.position());
        if (const std::optional<Target> target = clicked ? targetAt(event.position()) : std::nullopt)
            bench_.mode().pick(*target, event.modifiers());
    }
}

void BoardWidget::animateStep()
{
    const Player &player = bench_.player();
    const std::pair now{player.cursor(), bench_.replay().played().value_or(0)};
    const auto [step, moves] = std::exchange(shown_, now);
    const bool coarseStride =
        player.stride() == Player::Stride::Coarse && now.first > step && now.first < step + 40;
    const bool oneForward =
        now.first == step + 1 || coarseStride || (now.first == step && now.second == moves + 1);
    // At speed, an animation would only make the board lag behind the sentence.
    const bool hurried = player.isPlaying() && (player.speed() == Player::fastest || player.speed() > 10);

    animation_.stop();
    if (oneForward && !hurried && isVisible() && animationsAreOn()) {
        animation_.setDuration(std::min(boardPainter().animationTime(scene()),
                                        player.isPlaying() ? 750 / player.speed() : 1000));
        animation_.start();
    }
    update();
}

} // namespace lab

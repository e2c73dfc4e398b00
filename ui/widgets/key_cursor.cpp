#include "ui/widgets/key_cursor.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/widgets/speech.h"

#include <QApplication>
#include <QKeyEvent>

namespace lab {
namespace {

std::optional<QPoint> directionOfKey(int key)
{
    switch (key) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
    }
}

bool isEnterKey(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

std::size_t nearestSpotToward(const Spots &spots, std::size_t from, QPoint direction)
{
    const QPointF origin = spots.boxOf(from).center();
    std::size_t nearest = from;
    qreal least = std::numeric_limits<qreal>::max();
    for (std::size_t spot = 0; spot < spots.count; ++spot) {
        const QPointF offset = spots.boxOf(spot).center() - origin;
        const qreal ahead = QPointF::dotProduct(offset, direction);
        const qreal aside = std::abs(QPointF::dotProduct(offset, direction.transposed()));
        // What lies straight ahead is preferred to what is nearer but off to a side.
        if (const qreal distance = ahead + (3 * aside); ahead > 0.5 && distance < least) {
            least = distance;
            nearest = spot;
        }
    }
    return nearest;
}

} // namespace

KeyCursor::KeyCursor(QWidget &host, std::function<Spots()> spots) : QWidget(&host), spots_(std::move(spots))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    host.setFocusPolicy(static_cast<Qt::FocusPolicy>(host.focusPolicy() | Qt::TabFocus));
    host.installEventFilter(this);
}

bool KeyCursor::isShownOn(const QWidget &widget)
{
    const auto *cursor = widget.findChild<KeyCursor *>(QString(), Qt::FindDirectChildrenOnly);
    return cursor != nullptr && !cursor->isHidden();
}

void KeyCursor::begin()
{
    setGeometry(parentWidget()->rect());
    show();
    parentWidget()->setFocus(Qt::ShortcutFocusReason);
    goTo(spotIn(spots_()));
}

void KeyCursor::end()
{
    if (isHidden())
        return;
    hide();
    emit moved();
}

void KeyCursor::restart()
{
    spot_.reset();
    update();
}

std::size_t KeyCursor::spotIn(const Spots &spots) const
{
    return spots.count == 0 ? 0 : std::min(spot_.value_or(spots.first), spots.count - 1);
}

std::optional<QRectF> KeyCursor::box() const
{
    const Spots spots = isHidden() ? Spots() : spots_();
    return spots.count == 0 ? std::nullopt : std::optional(spots.boxOf(spotIn(spots)));
}

QString KeyCursor::description() const
{
    const Spots spots = isHidden() ? Spots() : spots_();
    return spots.count == 0 ? QString() : spots.describe(spotIn(spots));
}

void KeyCursor::goTo(std::size_t spot)
{
    spot_ = spot;
    emit needed();
    emit moved();
    announce(*parentWidget(), description());
    update();
}

bool KeyCursor::takes(const QKeyEvent &key) const
{
    if (!parentWidget()->hasFocus() || key.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return false;
    const QList<int> others{Qt::Key_Escape, Qt::Key_Menu, Qt::Key_PageUp, Qt::Key_PageDown};
    return isEnterKey(key.key()) ||
           (!isHidden() && (directionOfKey(key.key()) || others.contains(key.key())));
}

void KeyCursor::use(const QKeyEvent &key)
{
    const Spots spots = spots_();
    const std::size_t here = spotIn(spots);
    const std::optional<QPoint> direction = directionOfKey(key.key());
    if (key.isAutoRepeat() && isEnterKey(key.key()))
        return;
    if (isHidden())
        begin();
    else if (key.key() == Qt::Key_Escape)
        end();
    else if (spots.count == 0)
        return;
    else if (direction && key.modifiers().testFlag(Qt::ShiftModifier) && spots.push)
        spots.push(here, *direction);
    else if (direction)
        goTo(spots.toward ? spots.toward(here, *direction) : nearestSpotToward(spots, here, *direction));
    else if (key.key() == Qt::Key_PageDown)
        goTo((here + 1) % spots.count);
    else if (key.key() == Qt::Key_PageUp)
        goTo((here + spots.count - 1) % spots.count);
    else
        click(key.key() == Qt::Key_Menu ? Qt::ShiftModifier : key.modifiers() & ~Qt::KeypadModifier);
}

void KeyCursor::click(Qt::KeyboardModifiers held)
{
    emit needed();
    const Spots spots = spots_();
    const std::size_t spot = spotIn(spots);
    const Qt::MouseButton button = held == Qt::ShiftModifier ? Qt::RightButton : Qt::LeftButton;
    held = button == Qt::RightButton ? Qt::NoModifier : held;
    // Before the click, so that what the click has to say stays on show.
    emit moved();
    const QString before = description();
    if (spots.press) {
        spots.press(spot, button, held);
    } else {
        const QPointF point = spots.boxOf(spot).center();
        QMouseEvent press(QEvent::MouseButtonPress, point, mapToGlobal(point), button, button, held);
        QMouseEvent release(QEvent::MouseButtonRelease, point, mapToGlobal(point), button, {}, held);
        QApplication::sendEvent(parentWidget(), &press);
        QApplication::sendEvent(parentWidget(), &release);
    }
    if (const QString after = description(); after != before)
        announce(*parentWidget(), after);
}

bool KeyCursor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::Resize: setGeometry(parentWidget()->rect()); break;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            begin();
        break;
    case QEvent::FocusOut:
        // A menu, another window or a field on the host itself has the focus only for a while.
        if (!parentWidget()->isAncestorOf(window()->focusWidget()))
            end();
        break;
    case QEvent::MouseButtonPress:
        if (event->spontaneous())
            end();
        break;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (!takes(*static_cast<QKeyEvent *>(event)))
            break;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            use(*static_cast<QKeyEvent *>(event));
        return true;
    default: break;
    }
    return false;
}

void KeyCursor::paintEvent(QPaintEvent * /*event*/)
{
    const std::optional<QRectF> spot = box();
    if (!spot)
        return;
    const qreal em = emOf(font());
    const QRectF ring =
        spot->united(squareAround(spot->center(), em * 0.55)) & QRectF(rect()).adjusted(3, 3, -3, -3);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // Ink on a band of paper shows on any colour, and to any eye.
    for (const QPen &pen : {roundPen(theme().paper, em * 0.45), roundPen(theme().ink, em * 0.2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, em * 0.3, em * 0.3);
    }
}

} // namespace lab

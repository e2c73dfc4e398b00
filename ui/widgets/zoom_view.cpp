#include "ui/widgets/zoom_view.h"

#include "ui/paint/icons.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace lab {

ZoomView::ZoomView(QWidget *parent)
    : QWidget(parent), keyCursor_(new KeyCursor(*this, [this] { return spots(); }))
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const auto offer = [this](Glyph glyph, const QString &text, const QList<QKeySequence> &keys, auto act) {
        auto *action = new QAction(iconOf(glyph), text, this);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(text + " (" + keys.first().toString(QKeySequence::NativeText) + u')');
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        zoomActions_.append(action);
    };
    offer(Glyph::ZoomOut, tr("Zoom out"), {Qt::Key_Minus},
          [this] { zoomBy(1 / 1.5, viewport().area.center()); });
    offer(Glyph::ZoomIn, tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal},
          [this] { zoomBy(1.5, viewport().area.center()); });
    offer(Glyph::Fit, tr("Fit"), {Qt::Key_0}, [this] { fit(); });
    connect(keyCursor_, &KeyCursor::needed, this, &ZoomView::revealCursor);
}

void ZoomView::revealCursor()
{
    constexpr qreal smallestSpot = 12;
    std::optional<QRectF> box = keyCursor_->box();
    if (const qreal side = box ? std::max(box->width(), box->height()) : smallestSpot;
        box && side < smallestSpot) {
        zoomBy(1.2 * smallestSpot / std::max(side, 1e-3), box->center());
        box = keyCursor_->box();
    }
    Viewport view = viewport();
    if (!box || view.area.contains(box->center()))
        return;
    view.centre = view.unmap(box->center());
    holdView(view);
}

Viewport ZoomView::viewport() const
{
    const Viewport automatic = automaticView();
    return held_ ? Viewport{automatic.area, held_->centre, held_->scale} : automatic;
}

void ZoomView::zoomBy(qreal factor, QPointF about)
{
    Viewport view = viewport();
    const QPointF fixed = view.unmap(about);
    view.scale = std::clamp(view.scale * factor, std::min(view.scale, smallestScale()),
                            std::max(view.scale, largestScale()));
    view.centre += fixed - view.unmap(about);
    holdView(view);
}

void ZoomView::resetView()
{
    held_.reset();
    update();
}

void ZoomView::holdView(const Viewport &view)
{
    held_ = view;
    update();
}

void ZoomView::resizeEvent(QResizeEvent * /*event*/)
{
    if (held_ && showsAll(*held_) && !held_->area.isEmpty() && !viewport().area.contains(held_->area))
        resetView();
}

void ZoomView::wheelEvent(QWheelEvent *event)
{
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void ZoomView::mousePressEvent(QMouseEvent *event)
{
    grip_ = event->position();
    hasPanned_ = false;
}

void ZoomView::mouseMoveEvent(QMouseEvent *event)
{
    if (!grip_ || event->buttons() == Qt::NoButton)
        return;
    const QPointF moved = event->position() - *grip_;
    if (!hasPanned_ && moved.manhattanLength() < QApplication::startDragDistance())
        return;
    hasPanned_ = true;
    grip_ = event->position();
    Viewport view = viewport();
    view.centre -= moved / view.scale;
    holdView(view);
    emit panned();
}

void ZoomView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    grip_.reset();
}

} // namespace lab

#include "ui/paint/style.h"

#include "ui/paint/comfort.h"
#include "ui/paint/theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QStyleOption>

namespace lab {

bool LabStyle::showsFocusOn(const QWidget *widget)
{
    const auto *style = qobject_cast<const LabStyle *>(QApplication::style());
    return style != nullptr && widget != nullptr && !style->ring_.isNull() &&
           style->ring_->widget() == widget;
}

bool LabStyle::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn) {
        switch (static_cast<QFocusEvent *>(event)->reason()) {
        case Qt::TabFocusReason:
        case Qt::BacktabFocusReason:
        case Qt::ShortcutFocusReason: byKeyboard_ = true; break;
        case Qt::MouseFocusReason: byKeyboard_ = false; break;
        default: break;
        }
        QWidget *focused = QApplication::focusWidget();
        if (ring_.isNull() && byKeyboard_)
            ring_ = new QFocusFrame(focused != nullptr ? focused->window() : nullptr);
        // A menu shows its own focus.
        const bool isMenu = focused != nullptr && focused->inherits("QMenuBar");
        if (!ring_.isNull())
            ring_->setWidget(byKeyboard_ && !isMenu ? focused : nullptr);
    } else if (event->type() == QEvent::FocusOut && !ring_.isNull()) {
        ring_->setWidget(nullptr);
    }
    return QProxyStyle::event(event);
}

void LabStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                           const QWidget *widget) const
{
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    if (element == CE_FocusFrame) {
        // The frame's mask leaves only a ring.
        painter->fillRect(option->rect, theme().accent);
    } else if (element == CE_ToolButtonLabel && tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon &&
               !tool->icon.isNull()) {
        // Fusion sets the word against the icon, and leaves all the spare room after it.
        QStyleOptionToolButton spaced = *tool;
        spaced.rect.translate(1, 0);
        spaced.text.prepend(u' ');
        QProxyStyle::drawControl(element, &spaced, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

int LabStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_SmallIconSize:
    case PM_ButtonIconSize: return qRound(usual * textScale());
    // Five views share a narrow column.
    case PM_TabBarTabHSpace: return usual / 2;
    default: return usual;
    }
}

void LabStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                             const QWidget *widget) const
{
    const auto outline = [&](const QColor &line, const QBrush &fill) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(line);
        painter->setBrush(fill);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
        painter->restore();
    };
    if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
        outline(theme().accent, blend(theme().window, theme().accent, 0.22));
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox)
        outline(theme().muted, Qt::NoBrush);
    else if (element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus))
        outline(blend(theme().line, theme().muted, 0.2), Qt::NoBrush);
}

int LabStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                        QStyleHintReturn *data) const
{
    switch (hint) {
    // A click on the scrub bar goes to that place, as in any media player.
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_FocusFrame_AboveWidget: return 1;
    case SH_Widget_Animation_Duration:
        return animationsAreOn() ? QProxyStyle::styleHint(hint, option, widget, data) : 0;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace lab

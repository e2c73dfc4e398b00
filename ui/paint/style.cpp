#include "ui/paint/style.h"

#include "ui/paint/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace lab {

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
    // A click on the scrub bar goes to that place, as in any media player.
    return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                : QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace lab

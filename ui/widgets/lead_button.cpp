#include "ui/widgets/lead_button.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <QAction>

namespace lab {

LeadButton::LeadButton(QAction *action)
{
    setDefaultAction(action);
    setObjectName(action->objectName());
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QFont bold;
    bold.setBold(true);
    setFont(bold);
}

QSize LeadButton::sizeHint() const
{
    const qreal em = emOf(font());
    // No narrower than either of Play and Pause, so that its neighbours stay in place.
    return QSizeF(std::max<qreal>(fontMetrics().horizontalAdvance(text()), em * 4) + (em * 3.6), em * 2.35)
        .toSize();
}

void LeadButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal em = emOf(font());
    const qreal pressure = isDown() ? 0.25 : 0.12;
    const QColor usual =
        underMouse() || isDown() ? blend(theme().accent, theme().ink, pressure) : theme().accent;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isEnabled() ? usual : blend(theme().window, theme().line, 0.6));
    painter.drawRoundedRect(rect(), em * 0.45, em * 0.45);
    const int side = qRound(em * 1.35);
    const int left = (width() - fontMetrics().horizontalAdvance(text()) - side - qRound(em * 0.45)) / 2;
    const QRect glyph(left, (height() - side) / 2, side, side);
    painter.drawPixmap(glyph, icon().pixmap(glyph.size(), devicePixelRatio(),
                                            isEnabled() ? QIcon::Selected : QIcon::Disabled));
    painter.setPen(isEnabled() ? inkOn(theme().accent) : theme().muted);
    painter.drawText(rect().adjusted(glyph.right() + qRound(em * 0.45), 0, 0, 0), Qt::AlignVCenter, text());
}

} // namespace lab

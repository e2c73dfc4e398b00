#include "ui/views/scrubber.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

#include <QStyle>

namespace lab {

Scrubber::Scrubber() : QSlider(Qt::Horizontal)
{
    setObjectName("scrubber");
    setAccessibleName(Text::tr("Step"));
    setToolTip(Text::tr("A diamond is a solution, and a tick is a new round."));
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void Scrubber::setMarked(const RunPtr &run)
{
    if (std::exchange(run_, run).lock() != run)
        update();
}

int Scrubber::xOf(StepIndex step) const
{
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    return (handle / 2) + QStyle::sliderPositionFromValue(0, maximum(), step, width() - handle);
}

QList<int> Scrubber::marksOf(std::span<const StepIndex> steps, int spacing) const
{
    QList<int> marks;
    for (auto step = steps.begin(); step != steps.end() && *step <= maximum();) {
        marks.append(xOf(*step));
        step = std::partition_point(step, steps.end(), [&](StepIndex any) {
            return any <= maximum() && xOf(any) < marks.last() + spacing;
        });
    }
    return marks;
}

void Scrubber::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal em = emOf(font());
    const qreal middle = height() / 2.0;
    painter.setPen(roundPen(theme().line, em * 0.4));
    painter.drawLine(QLineF(xOf(0), middle, width() - xOf(0), middle));
    if (!isEnabled())
        return;
    painter.setPen(roundPen(theme().accent, em * 0.4));
    painter.drawLine(QLineF(xOf(0), middle, xOf(value()), middle));
    if (const RunPtr run = run_.lock()) {
        painter.setPen(QPen(theme().ink, 1.5));
        for (const int x : marksOf(run->timeline().roundSteps(), 4))
            painter.drawLine(QLineF(x, middle - (em * 0.55), x, middle + (em * 0.55)));
        painter.setPen(QPen(theme().window, 1));
        painter.setBrush(theme().solution);
        const qreal half = em * 0.5;
        for (const int x : marksOf(run->timeline().goalSteps(), qRound(half * 1.4)))
            painter.drawPolygon(QPolygonF({{x - half, middle},
                                           {x + 0.0, middle - (half * 1.3)},
                                           {x + half, middle},
                                           {x + 0.0, middle + (half * 1.3)}}));
    }
    const qreal radius = xOf(0) - 1;
    painter.setPen(QPen(theme().accent, 2));
    painter.setBrush(theme().paper);
    painter.drawEllipse(QPointF(xOf(value()), middle), radius, radius);
}

} // namespace lab

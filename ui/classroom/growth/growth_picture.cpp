#include "ui/classroom/growth/growth_picture.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"

namespace lab {
namespace {

/// Paints the legend at the right of `area`, and returns the width that it took.
qreal paintLineLegend(QPainter &painter, const LineChart &chart, const QRectF &area)
{
    const qreal em = emOf(painter.font());
    const QFontMetricsF metrics(painter.font());
    qreal widest = 0;
    for (const LineChart::Line &line : chart.lines)
        widest = std::max(widest, metrics.horizontalAdvance(line.title) + 2);
    widest = std::min(widest, area.width() * 0.3);
    const qreal width = widest + (5 * em);
    QRectF row(area.right() - width, area.top() + (2.5 * em), width, 1.8 * em);
    for (const LineChart::Line &line : chart.lines) {
        paintLineSample(painter, {row.left(), row.center().y() - (em / 2), 3.8 * em, em}, line.style);
        painter.setPen(theme().ink);
        painter.drawText(row.adjusted(4.3 * em, 0, 0, 0), Qt::AlignVCenter,
                         metrics.elidedText(line.title, Qt::ElideRight, widest));
        row.translate(0, row.height());
    }
    return width;
}

} // namespace

LineChart growthChart(const Growth &growth)
{
    LineChart chart{growth.axis.label, Text::tr("Nodes expanded"),
                    Text::tr("Stopped: the true count is at least this.") + u' ' + growth.limitsText(),
                    growth.sizes.front(), growth.sizes.back()};
    for (const Growth::Line &line : growth.lines) {
        chart.lines.push_back({line.title, chart.lines.size()});
        for (const Growth::Point &point : line.points)
            chart.lines.back().points.push_back({point.size, point.counts.expanded, point.isExact()});
    }
    return chart;
}

Picture lineChartPicture(const QString &title, const LineChart &chart, std::optional<QSize> size)
{
    const QRect page({}, size.value_or(QSize(1000, 620)));
    return {page.size(), [=](QPainter &painter) {
                const qreal em = emOf(painter.font()) * 0.78;
                painter.fillRect(page, theme().paper);
                drawFitted(painter, QRectF(em, 0, page.width() - (2 * em), 3 * em), title, em * 1.2,
                           theme().ink, true);
                painter.setFont(sizedFont(painter.font(), em));
                const QRectF body = QRectF(page).adjusted(em / 2, 3 * em, 0, -em / 2);
                chart.paint(painter, body.adjusted(0, 0, -paintLineLegend(painter, chart, body), 0));
            }};
}

Result<Picture> growthPicture(const Job &base, const QString &range, std::optional<QSize> size,
                              const QString &varied, const GrowthWatch &watch)
{
    return planGrowth(base, range, varied)
        .and_then([&](const Growth &plan) { return measureGrowth(plan, watch); })
        .map([&](const Growth &growth) {
            return lineChartPicture(growth.axis.subject, growthChart(growth), size);
        });
}

} // namespace lab

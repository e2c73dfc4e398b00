#include "ui/export/pictures.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/views/chart/bar_chart.h"
#include "ui/views/tree/tree_painter.h"

namespace lab {

Picture boardPicture(const BoardPainter &board, const Scene &scene, std::optional<QSize> size)
{
    const QRect page({}, size.value_or(QSize(900, 800)));
    return {page.size(), [&board, scene, page](QPainter &painter) {
                board.paintPage(
                    painter, scene,
                    board.fit(scene, board.boardArea(scene, page, painter.font()), painter.font()), page);
            }};
}

Picture treePicture(const Moment &moment, TreeOptions options, std::optional<QSize> size)
{
    options.budget = exportedTreeBudget;
    const TreeLayout layout = layOutTree(moment, options);
    const QRectF bounds = layout.items.empty() ? QRectF(0, 0, 100, 100) : layout.bounds;
    const QRect page({}, size.value_or((bounds.size() * 1.25).toSize()));
    return {page.size(), [layout, bounds, page](QPainter &painter) {
                paintTree(painter, layout, Viewport::fitting(bounds, page));
            }};
}

Picture chartPicture(const Comparison &comparison, const Measure &measure, std::optional<QSize> size)
{
    QStringList title{measure.label};
    if (!comparison.entries().empty()) {
        const Job &job = comparison.entries().front().job;
        title.append(job.setup->statement());
        if (job.variant)
            title.append(job.algorithm.title);
    }
    return barsPicture(title.join(" · "), barsOf(comparison, measure, {}), measure, size);
}

Picture barsPicture(const QString &title, const std::vector<Bar> &bars, const Measure &measure,
                    std::optional<QSize> size)
{
    constexpr int titleHeight = 48;
    const QRect page({}, size.value_or(QSize(900, titleHeight + 48 + (40 * toInt(bars.size())))));
    return {page.size(), [=](QPainter &painter) {
                painter.fillRect(page, theme().paper);
                drawFitted(painter, QRectF(10, 0, page.width() - 20, titleHeight), title, 18, theme().ink,
                           true);
                paintBarChart(painter, page.adjusted(8, titleHeight, -8, -4), bars, measure);
            }};
}

} // namespace lab

#include "ui/boards/cube/census_view.h"

#include "core/puzzles/cube/census.h"
#include "ui/boards/cube/cube_pictures.h"
#include "ui/paint/theme.h"
#include "ui/views/chart/bar_chart.h"

namespace lab {

CensusView::CensusView() : QChartView(new BarChart), chart_(static_cast<BarChart *>(chart()))
{
    setObjectName("distances");
    setWindowTitle(tr("Distances"));
    setAccessibleName(censusMeasure().label);
    setToolTip(tr("How many cubes are each number of turns from solved."));
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart_->setHint(tr("Counting…"));
}

void CensusView::mark(CubeVariant rules, std::optional<std::size_t> distance)
{
    if (rules == rules_ && distance == distance_)
        return;
    rules_ = rules;
    distance_ = distance;
    refresh();
}

void CensusView::refresh()
{
    if (!isVisible())
        return;
    if (counted_ != rules_) {
        counted_ = rules_;
        counts_.clear();
        counter_.compute([rules = rules_](const StopFlag &stop) { return cubeCensus(rules, stop); },
                         [this](const std::vector<std::uint64_t> &counts) {
                             counts_ = counts;
                             refresh();
                         });
    }
    setBackgroundBrush(theme().paper);
    chart_->setBars(censusBars(counts_, distance_), censusMeasure(), font());
}

void CensusView::showEvent(QShowEvent *event)
{
    QChartView::showEvent(event);
    refresh();
}

void CensusView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refresh();
    QChartView::changeEvent(event);
}

} // namespace lab

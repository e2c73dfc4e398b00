#include "ui/classroom/presenting/whole_tree_view.h"

#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/views/tree/tree_painter.h"

namespace lab {

WholeTreeView::WholeTreeView(Workbench &bench) : bench_(bench)
{
    setObjectName("lessonTree");
    setAccessibleName(Text::tr("Search tree"));
    setMinimumHeight(100);
    connect(&bench, &Workbench::momentChanged, this, qOverload<>(&QWidget::update));
}

void WholeTreeView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    const std::optional<Moment> moment = bench_.player().moment();
    const TreeOptions options{
        .foldFinished = false, .showPriorities = !bench_.mode().veil(), .withheld = bench_.mode().withheld()};
    const TreeLayout layout = moment ? layOutTree(*moment, options) : TreeLayout();
    if (layout.items.empty())
        return;
    Viewport view = Viewport::fitting(layout.bounds, rect());
    view.scale = std::min(view.scale, 1.3 * emOf(font()) / TreeLayout::textSize);
    paintTree(painter, layout, view);
}

} // namespace lab

#include "ui/views/aside_view.h"

#include "ui/paint/theme.h"
#include "ui/views/aside_painter.h"

namespace lab {

AsideView::AsideView(Workbench &bench) : bench_(bench), motion_(bench, *this, [] { return 380; })
{
    setObjectName("aside");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAside(aside_);
    connect(&bench, &Workbench::momentChanged, this, qOverload<>(&QWidget::update));
}

void AsideView::setAside(Aside aside)
{
    aside_ = aside;
    setAccessibleName(asideChoices()[static_cast<std::size_t>(aside)].label);
    update();
}

void AsideView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (const std::optional<Moment> moment = bench_.player().moment())
        paintAside(painter, rect(),
                   {aside_, *moment, bench_.mode().veil(), std::min(motion_.before(), moment->cursor),
                    motion_.phase()});
    else
        painter.fillRect(rect(), theme().paper);
}

} // namespace lab

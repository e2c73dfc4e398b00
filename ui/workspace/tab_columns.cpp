#include "ui/workspace/tab_columns.h"

#include "ui/paint/drawing.h"

#include <QEvent>
#include <QSplitter>

namespace lab {
namespace {

constexpr int wholeShare = 1000;

/// Scrolls up and down, but is as wide as its content needs.
class TallColumn final : public QScrollArea {
public:
    explicit TallColumn(QWidget *content)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidgetResizable(true);
        setWidget(content);
    }

    QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + width() - viewport()->width(), 0};
    }

protected:
    bool viewportEvent(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

TabColumns::TabColumns(QWidget *setUp, QWidget *board, QWidget *side, TabLayout &layout)
    : columns_(new QSplitter), layout_(layout)
{
    columns_->setContentsMargins(6, 0, 6, 4);
    columns_->setHandleWidth(7);
    columns_->setChildrenCollapsible(false);
    for (QWidget *column : QList<QWidget *>{new TallColumn(setUp), board, new TallColumn(side)})
        columns_->addWidget(column);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(columns_);
    connect(columns_, &QSplitter::splitterMoved, this, [this] {
        const QList<int> widths = columns_->sizes();
        if (plan_.setUp)
            layout_.setUpShare = widths[0] * wholeShare / columns_->width();
        if (!plan_.side && widths[2] > 0)
            layout_.sideShare = widths[2] * wholeShare / columns_->width();
    });
}

void TabColumns::follow(const Plan &plan)
{
    plan_ = plan;
    arrange();
}

bool TabColumns::event(QEvent *event)
{
    const bool handled = QScrollArea::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        event->type() == QEvent::FontChange)
        arrange();
    return handled;
}

void TabColumns::arrange()
{
    // Large text leaves room for two columns.
    constexpr double emsForThreeColumns = 80;
    const bool isCrowded =
        plan_.setUp && plan_.board && isVisible() && width() < emsForThreeColumns * emOf(font());
    const int setUp = plan_.setUp ? layout_.setUpShare : 0;
    const int wanted = plan_.side ? qRound(*plan_.side * (wholeShare - setUp)) : layout_.sideShare;
    const int side = isCrowded ? 0 : wanted;
    columns_->widget(0)->setHidden(!plan_.setUp);
    columns_->widget(1)->setHidden(!plan_.board);
    columns_->widget(2)->setHidden(side == 0);
    // Larger than any window, so that they act as proportions.
    columns_->setSizes({setUp * 100, (wholeShare - setUp - side) * 100, side * 100});
}

} // namespace lab

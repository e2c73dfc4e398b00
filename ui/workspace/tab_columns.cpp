#include "ui/workspace/tab_columns.h"

#include "ui/paint/drawing.h"

#include <QEvent>
#include <QGridLayout>
#include <QScrollBar>
#include <QSplitter>

namespace lab {
namespace {

QSplitter *makeSplitter(Qt::Orientation orientation, const std::vector<std::pair<QWidget *, int>> &shares)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(7);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto &[widget, share] : shares) {
        splitter->addWidget(widget);
        // Larger than any window, so that they act as proportions.
        sizes.append(share * 100);
    }
    splitter->setSizes(sizes);
    return splitter;
}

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

TabColumns::TabColumns(const Parts &parts)
    : boardColumn_(parts.boardColumn),
      board_(parts.board),
      leastBoardHeight_(board_->minimumHeight()),
      search_(makeSplitter(Qt::Vertical, {{parts.pseudocode, 52}, {parts.views, 48}})),
      columns_(makeSplitter(Qt::Horizontal,
                            {{new TallColumn(parts.setup), 18}, {parts.boardColumn, 48}, {search_, 34}})),
      page_(new QGridLayout(new QWidget))
{
    page_->setContentsMargins(6, 3, 8, 2);
    page_->setSpacing(0);
    page_->addWidget(columns_, 0, 0);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(page_->parentWidget());
    boardColumn_->installEventFilter(this);
}

void TabColumns::setEnlarged(bool enlarged)
{
    enlarged_ = enlarged;
    arrange();
}

void TabColumns::setBoardOnly(bool boardOnly)
{
    boardOnly_ = boardOnly;
    arrange();
}

void TabColumns::revealBoard()
{
    if (arrangement_ == Arrangement::Stacked)
        verticalScrollBar()->setValue(board_->mapTo(widget(), QPoint(0, board_->height())).y() - height());
}

void TabColumns::revealViews()
{
    if (arrangement_ == Arrangement::Stacked)
        verticalScrollBar()->setValue(search_->y());
}

QByteArray TabColumns::saveLayout() const
{
    return arrangement_ == Arrangement::Usual ? columns_->saveState() : usualLayout_;
}

void TabColumns::restoreLayout(const QByteArray &layout)
{
    changeTo(Arrangement::Usual);
    columns_->restoreState(layout);
    arrange();
}

bool TabColumns::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        event->type() == QEvent::FontChange)
        arrange();
    return QScrollArea::event(event);
}

bool TabColumns::eventFilter(QObject *watched, QEvent *event)
{
    // A splitter does not ask how much height the rows of buttons need once they wrap.
    if (watched == boardColumn_ &&
        (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest))
        page_->setRowMinimumHeight(0, arrangement_ == Arrangement::Stacked
                                          ? boardColumn_->heightForWidth(boardColumn_->width())
                                          : 0);
    return QScrollArea::eventFilter(watched, event);
}

void TabColumns::arrange()
{
    constexpr double emsForThreeColumns = 60;
    const bool isNarrow = isVisible() && !boardOnly_ && width() < emsForThreeColumns * emOf(font());
    const Arrangement bySize = isNarrow ? Arrangement::Stacked : Arrangement::Usual;
    changeTo(enlarged_ ? Arrangement::Enlarged : bySize);

    // The search fills the window, and so does the board with the line of text above it.
    const int screenful =
        arrangement_ == Arrangement::Stacked ? height() - page_->contentsMargins().top() : 0;
    board_->setMinimumHeight(std::max(leastBoardHeight_, screenful - fontMetrics().lineSpacing()));
    page_->setRowMinimumHeight(1, screenful);
    columns_->widget(0)->setHidden(boardOnly_ || enlarged_);
    search_->widget(0)->setHidden(enlarged_);
    search_->setHidden(boardOnly_);
}

void TabColumns::changeTo(Arrangement wanted)
{
    if (wanted == arrangement_)
        return;
    usualLayout_ = saveLayout();
    if (arrangement_ == Arrangement::Stacked)
        columns_->addWidget(search_);
    arrangement_ = wanted;
    search_->setOrientation(wanted == Arrangement::Stacked ? Qt::Horizontal : Qt::Vertical);
    columns_->widget(0)->setHidden(wanted == Arrangement::Enlarged);
    switch (wanted) {
    case Arrangement::Usual: columns_->restoreState(usualLayout_); break;
    case Arrangement::Enlarged: columns_->setSizes({0, width() * 37, width() * 63}); break;
    case Arrangement::Stacked:
        page_->addWidget(search_, 1, 0);
        columns_->setSizes({width() * 30, width() * 70});
        break;
    }
}

} // namespace lab

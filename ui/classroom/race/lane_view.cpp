#include "ui/classroom/race/lane_view.h"

#include "core/base/text.h"
#include "core/io/report.h"
#include "ui/paint/painter_registry.h"
#include "ui/paint/theme.h"
#include "ui/views/counts_bar.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>

namespace lab {

namespace {

/// Four are as many as a narrow lane can show. In a game the frontier is only the depth.
std::vector<CountKind> laneCountKinds(const Setup &setup)
{
    std::vector<CountKind> kinds = countKindsOf(setup);
    std::erase_if(kinds, [&](const CountKind &kind) {
        return kind.member == &Counts::generated || (setup.isGame() && kind.member == &Counts::peakFrontier);
    });
    return kinds;
}

} // namespace

class LaneView::Board final : public QWidget {
public:
    explicit Board(const Setup &setup) : painter_(painterOf(setup.puzzle()))
    {
        setObjectName("laneBoard");
        setAccessibleName(LaneView::tr("Board"));
        setMinimumSize(140, 100);
    }

    void setScene(Scene scene)
    {
        scene_ = std::move(scene);
        update();
    }

    /// From the set-up alone, so that the board keeps still from tick to tick.
    Viewport viewIn(const QRect &page) const
    {
        const Scene plain{scene_.setup, scene_.algorithm};
        return painter_.fit(plain, painter_.boardArea(plain, page, font()), font());
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter_.paintPage(painter, scene_, viewIn(rect()), rect());
    }

private:
    const BoardPainter &painter_;
    Scene scene_;
};

LaneView::LaneView(SetupPtr setup, std::vector<Algorithm> entrants, std::size_t chosen)
    : setup_(std::move(setup)),
      entrants_(std::move(entrants)),
      algorithm_(new QComboBox),
      status_(new FittedLabel(1.25, 1, Qt::AlignCenter)),
      board_(new Board(*setup_)),
      counts_(new CountsBar)
{
    setFrameShape(QFrame::StyledPanel);
    QFont bold;
    bold.setBold(true);
    algorithm_->setObjectName("laneAlgorithm");
    algorithm_->setAccessibleName(tr("Algorithm"));
    algorithm_->setFont(bold);
    algorithm_->setFocusPolicy(Qt::TabFocus);
    algorithm_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Algorithm &algorithm : entrants_)
        algorithm_->addItem(algorithm.title, algorithm.name);
    algorithm_->setCurrentIndex(toInt(chosen));
    connect(algorithm_, &QComboBox::currentIndexChanged, this, &LaneView::algorithmChosen);
    status_->setObjectName("laneStatus");
    status_->setFont(bold);
    status_->setAutoFillBackground(true);
    counts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    static_cast<QGridLayout *>(counts_->layout())->setHorizontalSpacing(6);

    QVBoxLayout *column = tightColumn(this);
    column->addWidget(algorithm_);
    column->addWidget(status_);
    column->addWidget(board_, 1);
    column->addWidget(counts_);
    showWaiting({});
}

Job LaneView::job() const
{
    return {setup_, entrants_[toSize(algorithm_->currentIndex())]};
}

void LaneView::showStatus(const QString &text, const QColor &fill)
{
    QPalette colours;
    if (fill.isValid()) {
        colours.setColor(QPalette::Window, fill);
        colours.setColor(QPalette::WindowText, inkOn(fill));
    }
    status_->setPalette(colours);
    status_->setText(text);
}

void LaneView::showWaiting(const QString &status)
{
    showStatus(status);
    board_->setScene({setup_.get(), &entrants_[toSize(algorithm_->currentIndex())]});
    counts_->setCounts({}, {}, laneCountKinds(*setup_));
}

void LaneView::showPosition(const Race::Position &position)
{
    const Moment &moment = position.moment;
    std::vector<CountKind> known = countKindsOf(moment.algorithm());
    switch (position.phase) {
    case Race::Phase::Running:
        showStatus(position.counts.visited == 0 ? tr("Ready") : tr("Searching"));
        break;
    case Race::Phase::PastRecording:
        showStatus(tr("Searching, past what was recorded"));
        std::erase_if(known, [](const CountKind &kind) { return kind.member != &Counts::visited; });
        break;
    case Race::Phase::Stopped:
        showStatus(tr("Stopped unfinished"), theme().tint(theme().pruned, 0.45));
        break;
    case Race::Phase::Finished: {
        QString text = QStringList{tr("1st"), tr("2nd"), tr("3rd"), tr("4th")}.value(position.place - 1);
        if (position.beaten)
            text = fill(tr("%1, but not optimal"), text);
        if (moment.step.event == Event::Exhausted)
            text = fill(tr("%1: no solution"), text);
        showStatus(text, theme().tint(position.beaten ? theme().current : theme().solution,
                                      position.place == 1 ? 1 : 0.4));
        break;
    }
    }
    status_->setToolTip(moment.ending() != nullptr ? plainToolTip(moment.sentence()) : QString());
    board_->setScene({setup_.get(), &moment.algorithm(), moment});
    counts_->setCounts(position.counts, known, laneCountKinds(*setup_));
}

qreal LaneView::boardScaleIn(QSize size) const
{
    const int rest = minimumSizeHint().height() - board_->minimumHeight();
    return board_->viewIn({0, 0, size.width(), std::max(1, size.height() - rest)}).scale;
}

} // namespace lab

#include "ui/classroom/heuristic/verdict_panel.h"

#include "core/base/text.h"
#include "ui/classroom/heuristic/counterexample_view.h"
#include "ui/paint/theme.h"
#include "ui/views/chart/bar_chart.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTabBar>

namespace lab {

class VerdictPanel::Chart final : public QWidget {
public:
    Chart()
    {
        setObjectName("heuristicChart");
        setAccessibleName(VerdictPanel::tr("Chart"));
        setMinimumSize(260, 150);
    }

    void setTrials(const std::vector<HeuristicTrial> &trials)
    {
        bars_.clear();
        QStringList spoken;
        for (const HeuristicTrial &trial : trials) {
            measure_ = measures(trial.job.setup->puzzle()).front();
            const auto expanded = static_cast<double>(trial.outcome.counts.expanded);
            QString caveat = trial.beaten ? Text::tr("not optimal") : QString();
            if (trial.outcome.status == Status::Stopped)
                caveat = Text::tr("stopped");
            bars_.push_back({trial.job.key(), trial.job.title(), expanded, measure_.format(expanded), caveat,
                             trial.chosen});
            spoken.append((trial.job.title() + ": " + bars_.back().text + u' ' + caveat).trimmed());
        }
        setAccessibleDescription(spoken.join("; "));
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme().paper);
        if (!bars_.empty())
            paintBarChart(painter, rect().adjusted(4, 8, -4, -4), bars_, measure_);
    }

private:
    std::vector<Bar> bars_;
    Measure measure_;
};

void VerdictPanel::RulingLabels::set(const Ruling &ruling) const
{
    headline->setText((ruling.holds ? QStringLiteral("✓ ") : QStringLiteral("✗ ")) + ruling.headline);
    headline->setForegroundRole(ruling.holds ? QPalette::WindowText : QPalette::BrightText);
    reason->setText(ruling.reason);
}

VerdictPanel::VerdictPanel()
    : admissible_{new Heading, makePlainLabel()},
      consistent_{new Heading, makePlainLabel()},
      scope_(makePlainLabel()),
      evidence_(new QWidget),
      tabs_(new QTabBar),
      board_(new CounterexampleView),
      chart_(new Chart)
{
    admissible_.headline->setObjectName("admissible");
    admissible_.reason->setObjectName("admissibleReason");
    consistent_.headline->setObjectName("consistent");
    consistent_.reason->setObjectName("consistentReason");
    scope_->setObjectName("scope");
    scope_->setForegroundRole(QPalette::PlaceholderText);
    tabs_->setObjectName("counterexamples");
    tabs_->setExpanding(false);
    connect(tabs_, &QTabBar::currentChanged, this, &VerdictPanel::showChosenExample);

    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    for (const RulingLabels &ruling : {admissible_, consistent_}) {
        words->addWidget(ruling.headline);
        words->addWidget(ruling.reason);
        words->addSpacing(6);
    }
    words->addWidget(scope_);
    words->addSpacing(8);
    words->addWidget(new Heading(tr("Nodes that A* expands on this tab's puzzle")));
    words->addWidget(chart_, 1);
    QVBoxLayout *picture = tightColumn(evidence_);
    picture->addWidget(tabs_);
    picture->addWidget(board_, 1);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(14);
    row->addLayout(words, 1);
    row->addWidget(evidence_, 1);
}

void VerdictPanel::showVerdict(const SetupPtr &setup, const Verdict &verdict)
{
    setup_ = setup;
    admissible_.set(admissibilityOf(*setup, verdict));
    consistent_.set(consistencyOf(*setup, verdict));
    scope_->setText(scopeOf(*setup, verdict));
    chart_->setTrials({});

    examples_.clear();
    while (tabs_->count() > 0)
        tabs_->removeTab(0);
    const auto offer = [this](const std::optional<Counterexample> &example, const QString &title) {
        if (example) {
            examples_.push_back(*example);
            tabs_->addTab(title);
        }
    };
    offer(verdict.overestimate, tr("Where it overestimates"));
    offer(verdict.steepMove, tr("Where it is inconsistent"));
    // A tab bar that is filled while hidden does not ask for its room.
    tabs_->updateGeometry();
    evidence_->setVisible(!examples_.empty());
}

void VerdictPanel::showTrials(const std::vector<HeuristicTrial> &trials)
{
    chart_->setTrials(trials);
}

void VerdictPanel::showChosenExample()
{
    if (const std::size_t chosen = toSize(tabs_->currentIndex()); chosen < examples_.size())
        board_->showExample(setup_, examples_[chosen]);
}

} // namespace lab

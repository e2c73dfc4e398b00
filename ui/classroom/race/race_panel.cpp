#include "ui/classroom/race/race_panel.h"

#include "ui/classroom/race/lane_view.h"
#include "ui/paint/icons.h"
#include "ui/widgets/lead_button.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace lab {

RacePanel::RacePanel(const Document &document)
    : track_(new QWidget),
      grid_(new QGridLayout(track_)),
      results_(new FittedLabel(1.3, 1, Qt::AlignVCenter)),
      scrubber_(new QSlider(Qt::Horizontal)),
      position_(new FittedLabel(1, 1, Qt::AlignCenter)),
      speed_(new QComboBox),
      stop_(makeButton("stopRace", tr("Stop")))
{
    setObjectName("racePanel");
    const std::vector<Algorithm> entrants = Race::entrantsFor(*document.setup);
    auto *count = new QComboBox;
    for (const std::size_t entrant :
         Race::lineUp(entrants, document.algorithm) | std::views::take(Race::mostLanes)) {
        lanes_.push_back(new LaneView(document.setup, entrants, entrant));
        lanes_.back()->setParent(track_);
        connect(lanes_.back(), &LaneView::algorithmChosen, this, [this, lane = lanes_.size() - 1] {
            runs_[lane].reset();
            setLaneCount(laneCount_);
        });
        if (lanes_.size() >= Race::fewestLanes)
            count->addItem(tr("%n algorithm(s)", nullptr, toInt(lanes_.size())));
    }
    runs_.resize(lanes_.size());
    count->setObjectName("laneCount");
    count->setAccessibleName(tr("Number of algorithms"));
    count->setFocusPolicy(Qt::TabFocus);
    connect(count, &QComboBox::currentIndexChanged, this,
            [this](int index) { setLaneCount(Race::fewestLanes + toSize(index)); });
    results_->setObjectName("raceResults");
    grid_->setContentsMargins(0, 0, 0, 0);

    auto *title = new Heading(document.setup->statement());
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(count);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(track_, 1);
    column->addWidget(results_);
    column->addLayout(makeTransport());
    stop_->hide();
    connect(&clock_, &RaceClock::changed, this, &RacePanel::showTick);
    setLaneCount(Race::fewestLanes);
}

QAction *RacePanel::addCommand(const char *name, const QString &text, const QList<QKeySequence> &keys,
                               const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setToolTip(text + " (" + keys.first().toString(QKeySequence::NativeText) + u')');
    connect(action, &QAction::triggered, this, act);
    addAction(action);
    return action;
}

QHBoxLayout *RacePanel::makeTransport()
{
    auto *row = new QHBoxLayout;
    const auto addButton = [&](Glyph glyph, QAction *action) {
        action->setIcon(iconOf(glyph));
        row->addWidget(glyph == Glyph::Play ? new LeadButton(action) : makeTransportButton(action));
        return action;
    };
    play_ = addButton(Glyph::Play,
                      addCommand("racePlay", tr("Play or pause"), {Qt::Key_Space}, [this] { togglePlay(); }));
    play_->setAutoRepeat(false);
    addButton(Glyph::ToStart,
              addCommand("raceToStart", tr("To the start"), {Qt::Key_Home}, [this] { clock_.seek(0); }));
    addButton(Glyph::Back, addCommand("raceBack", tr("Step back"), {Qt::Key_Left, Qt::Key_PageUp},
                                      [this] { clock_.stepBy(-1); }));
    addButton(Glyph::Forward, addCommand("raceForward", tr("Step forward"), {Qt::Key_Right, Qt::Key_PageDown},
                                         [this] { clock_.stepBy(1); }));
    addButton(Glyph::ToEnd, addCommand("raceToEnd", tr("To the end"), {Qt::Key_End},
                                       [this] { clock_.seek(clock_.lastTick()); }));
    const auto leap = [this](int direction) {
        clock_.stepBy(std::int64_t{direction} * scrubber_->pageStep());
    };
    addCommand("raceLeapBack", tr("Leap back"), {Qt::SHIFT | Qt::Key_Left}, [leap] { leap(-1); });
    addCommand("raceLeapForward", tr("Leap forward"), {Qt::SHIFT | Qt::Key_Right}, [leap] { leap(1); });
    const auto shiftSpeed = [this](int by) {
        speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + by, 0, speed_->count() - 1));
    };
    addCommand("raceSlower", tr("Slower"), {Qt::Key_BracketLeft}, [shiftSpeed] { shiftSpeed(-1); });
    addCommand("raceFaster", tr("Faster"), {Qt::Key_BracketRight}, [shiftSpeed] { shiftSpeed(1); });

    scrubber_->setObjectName("raceScrubber");
    scrubber_->setAccessibleName(tr("Visit"));
    scrubber_->setFocusPolicy(Qt::NoFocus);
    connect(scrubber_, &QSlider::valueChanged, this, [this](int tick) { clock_.seek(toSize(tick)); });
    position_->setObjectName("racePosition");
    speed_->setObjectName("raceSpeed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Visits a second ([ and ])"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const int speed : {1, 2, 4, 10, 30, 100, 1000, 10'000, 100'000, 1'000'000})
        speed_->addItem(fill(tr("%1 a second"), grouped(toSize(speed))), speed);
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { clock_.setSpeed(speed_->currentData().toInt()); });
    speed_->setCurrentIndex(speed_->findData(4));
    stop_->setToolTip(tr("Stop the search that is running, and race it as far as it got."));
    connect(stop_, &QPushButton::clicked, this, [this] { worker_.stop(); });
    row->addWidget(scrubber_, 3);
    row->addWidget(position_, 1);
    row->addWidget(stop_);
    row->addWidget(speed_);
    return row;
}

void RacePanel::setLaneCount(std::size_t count)
{
    laneCount_ = count;
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        lanes_[lane]->showWaiting(runs_[lane] ? tr("Ready") : tr("Waiting"));
        lanes_[lane]->setVisible(lane < count);
        if (lane >= count)
            runs_[lane].reset();
    }
    race_ = Race();
    clock_.reset(0);
    arrangeLanes();
    // A box would keep Space and the arrows for itself.
    track_->setFocus();
    recordNextLane();
}

void RacePanel::arrangeLanes()
{
    const int count = toInt(laneCount_);
    const auto scaleWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return lanes_.front()->boardScaleIn({track_->width() / columns, track_->height() / rows});
    };
    const int columns = count > 2 && scaleWith(2) > scaleWith(count) ? 2 : count;
    for (int lane = 0; lane < toInt(lanes_.size()); ++lane) {
        grid_->removeWidget(lanes_[toSize(lane)]);
        grid_->setColumnStretch(lane, lane < columns ? 1 : 0);
        grid_->setRowStretch(lane, lane * columns < count ? 1 : 0);
        if (lane < count)
            grid_->addWidget(lanes_[toSize(lane)], lane / columns, lane % columns);
    }
}

void RacePanel::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    arrangeLanes();
}

void RacePanel::recordNextLane()
{
    const std::span inUse = std::span(runs_).first(laneCount_);
    const std::size_t lane = toSize(std::ranges::find(inUse, RunPtr()) - inUse.begin());
    if (lane == laneCount_) {
        worker_.abandon();
        stop_->hide();
        race_ = Race({inUse.begin(), inUse.end()});
        clock_.reset(race_.lastTick());
        // No race is to take much more than half a minute, unless the user slows it down.
        while (speed_->currentData().toULongLong() * 40 < race_.lastTick() &&
               speed_->currentIndex() + 1 < speed_->count())
            speed_->setCurrentIndex(speed_->currentIndex() + 1);
        if (std::exchange(playsWhenReady_, false))
            clock_.play();
        return;
    }
    worker_.start([this, lane, job = lanes_[lane]->job()](const Worker::Link &link) {
        const auto report = [&](const Progress &progress) {
            link.post([this, lane, visited = progress.counts.visited] {
                lanes_[lane]->showWaiting(fill(tr("Preparing: %1 visited"), grouped(visited)));
                stop_->show();
            });
        };
        link.post([this, lane, run = Race::recordLane(job, {link.stop(), report})] {
            runs_[lane] = run;
            lanes_[lane]->showWaiting(tr("Ready"));
            recordNextLane();
        });
    });
}

void RacePanel::togglePlay()
{
    if (!isReady())
        playsWhenReady_ = !playsWhenReady_;
    else if (clock_.isPlaying())
        clock_.pause();
    else
        clock_.play();
}

void RacePanel::showTick()
{
    const Race::Tick tick = clock_.tick();
    for (std::size_t lane = 0; lane < race_.laneCount(); ++lane)
        lanes_[lane]->showPosition(race_.positionOf(lane, tick));
    const QString results = race_.resultsAt(tick);
    results_->setText(results.isEmpty() ? tr("Each algorithm makes one visit a tick.")
                                        : fill(tr("By visits: %1"), results));
    results_->setForegroundRole(results.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    play_->setIcon(iconOf(clock_.isPlaying() ? Glyph::Pause : Glyph::Play));
    play_->setIconText(clock_.isPlaying() ? tr("Pause") : tr("Play"));
    position_->setText(isReady() ? fill(tr("tick %1 of %2"), grouped(tick), grouped(clock_.lastTick()))
                                 : QString());

    const auto onSlider = [](Race::Tick any) {
        return toInt(std::min<Race::Tick>(any, std::numeric_limits<int>::max()));
    };
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setRange(0, onSlider(clock_.lastTick()));
    scrubber_->setPageStep(std::max(1, scrubber_->maximum() / 20));
    scrubber_->setValue(onSlider(tick));
}

} // namespace lab

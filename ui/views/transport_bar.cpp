#include "ui/views/transport_bar.h"

#include "core/io/report.h"
#include "ui/paint/icons.h"
#include "ui/views/counts_bar.h"
#include "ui/widgets/speech.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QSlider>
#include <QToolButton>

namespace lab {
namespace {

void shiftIndex(QComboBox *box, int by)
{
    box->setCurrentIndex(std::clamp(box->currentIndex() + by, 0, box->count() - 1));
}

} // namespace

TransportBar::TransportBar()
    : words_(new QHBoxLayout),
      controls_(new QWidget),
      sentence_(new FittedLabel(1.3, 2, Qt::AlignVCenter)),
      counts_(new CountsBar),
      scrubber_(new QSlider(Qt::Horizontal)),
      position_(new FittedLabel(1, 1, Qt::AlignCenter)),
      stride_(new QComboBox),
      speed_(new QComboBox),
      activity_(new QWidget),
      progress_(new QProgressBar)
{
    sentence_->setObjectName("sentence");
    position_->setObjectName("position");
    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName(tr("Step"));
    scrubber_->setFocusPolicy(Qt::NoFocus);

    stride_->setObjectName("stride");
    stride_->setAccessibleName(tr("Size of a step"));
    stride_->setToolTip(tr("How far one step goes (V)"));
    stride_->addItems({tr("Each successor"), tr("Each visit")});
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("Steps a second ([ and ])"));
    for (const int speed : {1, 2, 4, 10, 30, 100, 1000, 10'000, 100'000})
        speed_->addItem(fill(tr("%1 a second"), grouped(toSize(speed))), speed);
    speed_->addItem(tr("Fastest"), Player::fastest);

    words_->setSpacing(16);
    words_->addWidget(sentence_, 62);
    words_->addWidget(counts_, 38);
    controls_->setLayout(makeControls());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 3, 10, 5);
    column->setSpacing(2);
    column->addLayout(words_);
    column->addWidget(controls_);

    speech_.setSingleShot(true);
    speech_.setInterval(200);
    connect(&speech_, &QTimer::timeout, this, [this] { announce(*this, sentence_->text()); });
    connect(scrubber_, &QSlider::valueChanged, this, [this](int step) { bench_->player().seek(step); });
    connect(stride_, &QComboBox::currentIndexChanged, this, &TransportBar::applyPace);
    connect(speed_, &QComboBox::currentIndexChanged, this, &TransportBar::applyPace);
}

QAction *TransportBar::addCommand(const char *name, const QString &text, const QKeySequence &key,
                                  const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setToolTip(text + " (" + key.toString(QKeySequence::NativeText) + u')');
    connect(action, &QAction::triggered, this, act);
    menuActions_.append(action);
    return action;
}

QHBoxLayout *TransportBar::makeControls()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    const auto addButton = [&](Glyph glyph, QAction *action) {
        row->addWidget(makeTransportButton(glyph, action));
        return action;
    };
    addButton(Glyph::ToStart,
              addCommand("toStart", tr("To the start"), Qt::Key_Home, [this] { bench_->toStart(); }));
    addButton(Glyph::Back,
              addCommand("stepBack", tr("Step back"), Qt::Key_Left, [this] { bench_->step(-1); }));
    play_ = addButton(Glyph::Play, addCommand("play", tr("Play or pause"), Qt::Key_Space, [this] {
                          Player &player = bench_->player();
                          player.isPlaying() ? player.pause() : player.play();
                      }));
    play_->setAutoRepeat(false);
    addButton(Glyph::Forward,
              addCommand("stepForward", tr("Step forward"), Qt::Key_Right, [this] { bench_->step(1); }));
    addButton(Glyph::ToEnd, addCommand("toEnd", tr("To the end"), Qt::Key_End, [this] { bench_->toEnd(); }));
    const auto leap = [this](int direction) {
        Player &player = bench_->player();
        player.seek(player.cursor() + (direction * std::max(1, player.lastStep() / 20)));
    };
    addCommand("leapBack", tr("Leap back"), Qt::SHIFT | Qt::Key_Left, [leap] { leap(-1); });
    addCommand("leapForward", tr("Leap forward"), Qt::SHIFT | Qt::Key_Right, [leap] { leap(1); });
    menuActions_.append(nullptr);
    addCommand("slower", tr("Slower"), Qt::Key_BracketLeft, [this] { shiftIndex(speed_, -1); });
    addCommand("faster", tr("Faster"), Qt::Key_BracketRight, [this] { shiftIndex(speed_, 1); });
    addCommand("toggleStride", tr("Each successor or each visit"), Qt::Key_V,
               [this] { stride_->setCurrentIndex(1 - stride_->currentIndex()); });
    menuActions_.append(nullptr);
    addCommand("searchAgain", tr("Search again"), Qt::Key_F5, [this] { bench_->search().restart(); });
    addCommand("compareAll", tr("Compare all algorithms"), Qt::Key_C,
               [this] { bench_->comparer().compareAll(); });
    stop_ = addCommand("stop", tr("Stop"), Qt::Key_Escape, [this] { bench_->stop(); });
    stop_->setIcon(iconOf(Glyph::Stop));

    progress_->setObjectName("progress");
    progress_->setRange(0, 1000);
    QToolButton *stop = makeToolButton(stop_);
    stop->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    stop->setAutoRaise(false);
    auto *activity = new QHBoxLayout(activity_);
    activity->setContentsMargins(0, 0, 8, 0);
    activity->addWidget(progress_);
    activity->addWidget(stop);
    activity_->hide();

    row->addSpacing(6);
    row->addWidget(scrubber_, 62);
    row->addWidget(position_, 30);
    row->addWidget(activity_, 85);
    row->addWidget(stride_);
    row->addWidget(speed_);
    return row;
}

void TransportBar::attach(Workbench &bench)
{
    if (bench_ != nullptr) {
        bench_->player().pause();
        for (const QObject *part :
             QList<const QObject *>{bench_, &bench_->editor(), &bench_->search(), &bench_->player()})
            part->disconnect(this);
    }
    bench_ = &bench;
    connect(&bench, &Workbench::momentChanged, this, &TransportBar::showMoment);
    connect(&bench.search(), &LiveSearch::changed, this, &TransportBar::showRun);
    connect(&bench.editor(), &DocumentEditor::loadingChanged, this, &TransportBar::showRun);
    connect(&bench.player(), &Player::playingChanged, this,
            [this](bool playing) { play_->setIcon(iconOf(playing ? Glyph::Pause : Glyph::Play)); });
    applyPace();
    showMoment();
}

int TransportBar::speed() const
{
    return speed_->currentData().toInt();
}

Player::Stride TransportBar::stride() const
{
    return static_cast<Player::Stride>(stride_->currentIndex());
}

void TransportBar::setPace(int speed, Player::Stride stride)
{
    speed_->setCurrentIndex(std::max(0, speed_->findData(speed)));
    stride_->setCurrentIndex(static_cast<int>(stride));
}

void TransportBar::setProjecting(bool projecting)
{
    controls_->setHidden(projecting);
    words_->setDirection(projecting ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    words_->setSpacing(projecting ? 2 : 16);
}

void TransportBar::applyPace()
{
    if (bench_ == nullptr)
        return;
    bench_->player().setSpeed(speed());
    bench_->player().setStride(stride());
}

void TransportBar::showMoment()
{
    if (const QString sentence = bench_->commentary().sentence(); sentence != sentence_->text()) {
        sentence_->setText(sentence);
        speech_.start();
    }
    showRun();
}

void TransportBar::showRun()
{
    const Player &player = bench_->player();
    const Run &run = *player.run();
    // Just after an edit there is nothing yet to show, and zeros would only flicker.
    if (bench_->runner().isRunning() && run.timeline().empty() && run.progress().seconds == 0 &&
        !bench_->editor().isLoading())
        return;
    const std::optional<Moment> moment = player.moment();
    const Progress &progress = run.progress();
    counts_->setCounts(moment ? moment->counts() : progress.counts, countKindsOf(bench_->algorithm()),
                       countKindsOf(bench_->setup()));

    const QSignalBlocker quiet(scrubber_);
    const StepIndex last = std::max(0, player.lastStep());
    scrubber_->setRange(0, last);
    scrubber_->setValue(player.cursor());
    scrubber_->setEnabled(last > 0);
    QString pattern = bench_->runner().isRunning() ? tr("step %1 of %2 so far") : tr("step %1 of %2");
    if (run.isCutShort())
        pattern = tr("step %1 of %2 recorded");
    position_->setText(fill(pattern, grouped(toSize(player.cursor())), grouped(toSize(last))));

    // A search that is over in a blink needs no progress bar.
    const bool active =
        (bench_->runner().isRunning() && progress.seconds > 0.15) || bench_->editor().isLoading();
    activity_->setVisible(active);
    // The number of steps is longest just when the progress bar takes its room.
    position_->setMinimumWidth(
        active ? std::min(fontMetrics().horizontalAdvance(position_->text()), width() / 5) : 0);
    progress_->setValue(qRound(progress.fraction.value_or(0) * progress_->maximum()));
    const QString visited =
        fill(tr("%1 visited, %2"), grouped(progress.counts.visited), duration(progress.seconds));
    // The style would wrap the text at a space, and then clip both lines.
    QString format =
        bench_->editor().isLoading() ? tr("Opening…") : (progress.fraction ? "%p% · " : "") + visited;
    progress_->setFormat(format.replace(u' ', u'\u00A0'));
}

} // namespace lab

#include "ui/views/transport_bar.h"

#include "core/io/report.h"
#include "ui/views/scrubber.h"
#include "ui/widgets/lead_button.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace lab {

TransportBar::TransportBar(Workbench &bench, Playback &playback)
    : bench_(bench),
      scrubber_(new Scrubber),
      position_(new FittedLabel(1, 1, Qt::AlignCenter)),
      activity_(new QWidget),
      progress_(new QProgressBar)
{
    const Playback::Commands &commands = playback.commands();
    position_->setObjectName("position");
    progress_->setObjectName("progress");
    progress_->setRange(0, 1000);
    auto *activity = new QHBoxLayout(activity_);
    activity->setContentsMargins(0, 0, 8, 0);
    activity->addWidget(progress_);
    activity->addWidget(makeCommandButton(commands.stop));
    activity_->hide();
    QPushButton *speed = makeButton("speed", {});
    speed->setMenu(&playback.paceMenu());
    speed->setFlat(true);
    speed->setToolTip(tr("The speed ([ and ]), and how far one step goes (V)"));
    const auto showSpeed = [speed, &playback] { speed->setText(speedText(playback.speed())); };
    connect(&playback, &Playback::paceChanged, speed, showSpeed);
    showSpeed();

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(new LeadButton(commands.play));
    row->addSpacing(6);
    for (QAction *action : {commands.toStart, commands.back, commands.forward, commands.toEnd})
        row->addWidget(makeTransportButton(action));
    row->addSpacing(6);
    row->addWidget(scrubber_, 62);
    row->addWidget(position_, 38);
    row->addWidget(activity_, 150);
    row->addWidget(speed);

    connect(scrubber_, &QSlider::valueChanged, this, [this](int step) { bench_.player().seek(step); });
    connect(&bench, &Workbench::momentChanged, this, &TransportBar::showRun);
    connect(&bench.search(), &LiveSearch::changed, this, &TransportBar::showRun);
    connect(&bench.editor(), &DocumentEditor::loadingChanged, this, &TransportBar::showRun);
}

void TransportBar::showRun()
{
    if (bench_.hasNothingYet())
        return;
    const Player &player = bench_.player();
    const Run &run = *player.run();
    const Progress &progress = run.progress();
    const QSignalBlocker quiet(scrubber_);
    const StepIndex last = std::max(0, player.lastStep());
    scrubber_->setRange(0, last);
    scrubber_->setValue(player.cursor());
    scrubber_->setEnabled(last > 0);
    scrubber_->setMarked(bench_.mode().veil() ? nullptr : player.run());
    QString pattern = bench_.runner().isRunning() ? tr("step %1 of %2 so far") : tr("step %1 of %2");
    if (run.isCutShort())
        pattern = tr("step %1 of %2 recorded");
    // By the longest that it gets, so that its wording does not change from step to step.
    if (fontMetrics().horizontalAdvance(fill(pattern, grouped(toSize(last)), grouped(toSize(last)))) >
        width() / 5)
        pattern = bench_.runner().isRunning() || run.isCutShort() ? "%1/%2+" : "%1/%2";
    position_->setText(fill(pattern, grouped(toSize(player.cursor())), grouped(toSize(last))));

    // A search that is over in a blink needs no progress bar.
    const bool active =
        (bench_.runner().isRunning() && progress.seconds > 0.15) || bench_.editor().isLoading();
    activity_->setVisible(active);
    // The number of steps is longest just when the progress bar takes its room.
    position_->setMinimumWidth(
        active ? std::min(fontMetrics().horizontalAdvance(position_->text()), width() / 5) : 0);
    progress_->setValue(qRound(progress.fraction.value_or(0) * progress_->maximum()));
    const QString visited =
        fill(tr("%1 visited, %2"), grouped(progress.counts.visited), duration(progress.seconds));
    // The style would wrap the text at a space, and then clip both lines.
    QString format =
        bench_.editor().isLoading() ? tr("Opening…") : (progress.fraction ? "%p% · " : "") + visited;
    progress_->setFormat(format.replace(u' ', u'\u00A0'));
}

} // namespace lab

#include "ui/classroom/growth/growth_panel.h"

#include "core/classroom/growth/growth_report.h"
#include "core/formats/text_file.h"
#include "core/io/report.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHelpEvent>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QToolTip>

namespace lab {

class GrowthPanel::Canvas final : public QWidget {
public:
    explicit Canvas(const GrowthPanel &owner) : owner_(owner)
    {
        setObjectName("growthChart");
        setAccessibleName(GrowthPanel::tr("Growth chart"));
        setMinimumSize(420, 280);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme().paper);
        if (owner_.growth_)
            owner_.chart().paint(painter, rect());
    }

    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto *help = static_cast<QHelpEvent *>(event);
        const QString readings = owner_.chart().readingsAt(help->pos(), rect(), font()).join(u'\n');
        QToolTip::showText(help->globalPos(),
                           readings.isEmpty() ? readings : plainToolTip(readings).replace(u'\n', "<br>"),
                           this);
        return true;
    }

private:
    const GrowthPanel &owner_;
};

GrowthPanel::GrowthPanel(Job base, const GrowthAxis &axis)
    : base_(std::move(base)),
      from_(new QSpinBox),
      to_(new QSpinBox),
      run_(makeButton("runGrowth", tr("Run"))),
      progress_(new QProgressBar),
      scale_(new QComboBox),
      status_(makePlainLabel()),
      legend_(new QListWidget),
      canvas_(new Canvas(*this))
{
    setObjectName("growthPanel");
    legend_->setObjectName("growthLegend");
    legend_->setAccessibleName(tr("Lines to show"));
    legend_->setFrameShape(QFrame::NoFrame);
    legend_->setSelectionMode(QAbstractItemView::NoSelection);
    legend_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    legend_->setSpacing(3);
    connect(legend_, &QListWidget::itemChanged, canvas_, qOverload<>(&QWidget::update));

    auto *title = new Heading(axis.subject);
    title->setWordWrap(true);
    auto *middle = new QHBoxLayout;
    middle->setSpacing(0);
    middle->addWidget(canvas_, 1);
    middle->addWidget(legend_);
    auto *column = new QVBoxLayout(this);
    column->addWidget(title);
    column->addLayout(makeRangeRow(axis));
    column->addLayout(middle, 1);
    column->addLayout(makeExportRow());
    start();
}

QHBoxLayout *GrowthPanel::makeRangeRow(const GrowthAxis &axis)
{
    auto *row = new QHBoxLayout;
    const auto addEnd = [&](QSpinBox *box, const char *name, const QString &label, int value) {
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setRange(axis.least, axis.most);
        box->setValue(value);
        box->setKeyboardTracking(false);
        box->setToolTip(fill(tr("From %1 to %2. A long range is thinned out to %3 sizes at most."),
                             axis.least, axis.most, mostGrowthSizes));
        row->addWidget(new QLabel(label));
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &GrowthPanel::start);
    };
    addEnd(from_, "growFrom", fill(tr("%1 from"), axis.label), axis.usualFrom);
    addEnd(to_, "growTo", tr("to"), axis.usualTo);
    connect(run_, &QPushButton::clicked, this, [this] {
        if (running_)
            finish(tr("Stopped. The chart holds the runs that had ended."));
        else
            start();
    });
    progress_->setRange(0, 1000);
    scale_->setObjectName("growthScale");
    scale_->setAccessibleName(tr("Scale"));
    scale_->addItems({tr("Automatic scale"), tr("Linear scale"), tr("Log scale")});
    connect(scale_, &QComboBox::currentIndexChanged, canvas_, qOverload<>(&QWidget::update));
    row->addWidget(run_);
    row->addWidget(progress_, 100);
    row->addStretch(1);
    row->addWidget(scale_);
    return row;
}

QHBoxLayout *GrowthPanel::makeExportRow()
{
    auto *row = new QHBoxLayout;
    status_->setObjectName("growthStatus");
    row->addWidget(status_, 1);
    const auto add = [&](const char *name, const QString &text, void (GrowthPanel::*act)()) {
        QPushButton *button = makeButton(name, text);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    add("exportGrowthTable", tr("Export CSV…"), &GrowthPanel::exportTable);
    add("exportGrowthPicture", tr("Export picture…"), &GrowthPanel::exportPicture);
    return row;
}

void GrowthPanel::start()
{
    running_ = true;
    run_->setText(tr("Stop"));
    progress_->setValue(0);
    progress_->show();
    status_->clear();
    status_->setForegroundRole(QPalette::PlaceholderText);
    const QString range = fill(QStringLiteral("%1..%2"), from_->value(), to_->value());
    worker_.start([this, base = base_, range](const Worker::Link &link) {
        const auto supervise = [&](const QString &title) {
            link.post([this, title] { status_->setText(title + u'…'); });
            return Supervisor{link.stop()};
        };
        const auto report = [&](const Growth &growth, double done) {
            link.post([this, growth, done] {
                progress_->setValue(qRound(done * progress_->maximum()));
                showGrowth(growth);
            });
        };
        const Result<Growth> grown = planGrowth(base, range).and_then([&](const Growth &plan) {
            report(plan, 0);
            return measureGrowth(plan, {supervise, report});
        });
        link.post([this, problem = grown ? QString() : grown.error().message] { finish(problem); });
    });
}

void GrowthPanel::finish(const QString &problem)
{
    worker_.abandon();
    running_ = false;
    run_->setText(tr("Run"));
    progress_->hide();
    const bool shortened = growth_ && std::ranges::any_of(growth_->lines, &Growth::Line::hasGivenUp);
    const QString hint = shortened ? tr("A line ends after two stopped runs. The limits are under Set up.")
                                   : tr("Point at a marker for its count, and untick a line to hide it.");
    status_->setText(problem.isEmpty() ? hint : problem);
    status_->setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
}

void GrowthPanel::showGrowth(const Growth &growth)
{
    const bool sameLines = growth_ && std::ranges::equal(growth_->lines, growth.lines, {}, &Growth::Line::key,
                                                         &Growth::Line::key);
    growth_ = growth;
    if (!sameLines) {
        legend_->clear();
        for (const Growth::Line &line : growth.lines)
            (new QListWidgetItem(line.title, legend_))->setCheckState(Qt::Checked);
        drawSamples();
    }
    canvas_->update();
}

void GrowthPanel::drawSamples()
{
    const QSize size(qRound(emOf(font()) * 3.8), qRound(emOf(font())));
    legend_->setIconSize(size);
    for (int row = 0; row < legend_->count(); ++row) {
        QPixmap sample(size * devicePixelRatio());
        sample.setDevicePixelRatio(devicePixelRatio());
        sample.fill(Qt::transparent);
        {
            QPainter painter(&sample);
            paintLineSample(painter, QRect({}, size), toSize(row));
        }
        legend_->item(row)->setIcon(sample);
    }
    legend_->setFixedWidth(legend_->sizeHintForColumn(0) + size.height());
}

void GrowthPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        drawSamples();
    QWidget::changeEvent(event);
}

LineChart GrowthPanel::chart() const
{
    LineChart shown = growth_ ? growthChart(*growth_) : LineChart();
    shown.scale = static_cast<LineChart::Scale>(scale_->currentIndex());
    std::erase_if(shown.lines, [this](const LineChart::Line &line) {
        return legend_->item(toInt(line.style))->checkState() != Qt::Checked;
    });
    return shown;
}

QString GrowthPanel::askForPath(const QStringList &filters)
{
    return askForExportPath(this, QString(base_.setup->puzzle().name) + "-growth", filters);
}

void GrowthPanel::exportTable()
{
    const QString path = askForPath({tr("CSV (*.csv)"), tr("JSON (*.json)"), tr("Text (*.txt)")});
    if (path.isEmpty() || !growth_)
        return;
    const Growth &growth = *growth_;
    const Result<> saved = textFormatOf(path).and_then(
        [&](TextFormat format) { return writeTextFile(path, growthReport(growth, format)); });
    if (!saved)
        showProblem(this, saved.error().message);
}

void GrowthPanel::exportPicture()
{
    const QString path = askForPath({tr("PNG (*.png)"), tr("SVG (*.svg)"), tr("PDF (*.pdf)")});
    if (path.isEmpty() || !growth_)
        return;
    const Picture picture = lineChartPicture(growth_->axis.subject, chart());
    Result<> saved;
    onPaper([&] { saved = savePicture(picture, path); });
    if (!saved)
        showProblem(this, saved.error().message);
}

} // namespace lab

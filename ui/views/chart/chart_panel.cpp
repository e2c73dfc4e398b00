#include "ui/views/chart/chart_panel.h"

#include "ui/paint/theme.h"
#include "ui/views/chart/bar_chart.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/key_cursor.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QChartView>
#include <QComboBox>
#include <QMouseEvent>
#include <QPushButton>

namespace lab {
namespace {

QString spokenBar(const Bar &bar)
{
    return (bar.title + ": " + bar.text + u' ' + bar.caveat).trimmed();
}

} // namespace

ChartPanel::ChartPanel(const DocumentEditor &editor, Comparer &comparer)
    : editor_(editor),
      comparer_(comparer),
      measure_(new QComboBox),
      compare_(makeButton("compare", tr("All algorithms"))),
      status_(new ElidedLabel),
      chart_(new BarChart),
      view_(new QChartView(chart_))
{
    measure_->setObjectName("measure");
    measure_->setAccessibleName(tr("What the chart shows"));
    for (const Measure &any : measures(editor_.puzzle()))
        measure_->addItem(any.label, any.field);
    compare_->setToolTip(
        tr("Run every algorithm on this puzzle. Each gets the time limit, or two seconds if there is none."));
    view_->setObjectName("chart");
    view_->setAccessibleName(tr("Chart"));
    view_->setRenderHint(QPainter::Antialiasing);
    // Or its scene would keep the Tab key.
    view_->setInteractive(false);
    view_->viewport()->setMouseTracking(true);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setMinimumHeight(100);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view_->viewport()->installEventFilter(this);
    new KeyCursor(*view_, [this] { return spots(); });
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *controls = new FlowLayout(6);
    controls->setContentsMargins(4, 3, 4, 3);
    controls->addWidget(measure_);
    controls->addWidget(status_);
    for (const Option &option : editor.puzzle().options()) {
        if (option.variation)
            controls->addWidget(makeVariationButton(option, *option.variation));
    }
    controls->addWidget(compare_);
    auto *column = tightColumn(this);
    column->addLayout(controls);
    column->addWidget(view_, 1);

    connect(measure_, &QComboBox::currentIndexChanged, this, &ChartPanel::refresh);
    connect(compare_, &QPushButton::clicked, this, [this] {
        if (comparer_.nowComparing().isEmpty())
            comparer_.compareAll();
        else
            comparer_.stop();
    });
    connect(&comparer, &Comparer::changed, this, &ChartPanel::refresh);
    refresh();
}

QPushButton *ChartPanel::makeVariationButton(const Option &option, const Option::Variation &variation)
{
    QPushButton *button = makeButton("compareBy", variation.button);
    button->setToolTip(variation.help);
    connect(button, &QPushButton::clicked, this, [this, name = option.name] { comparer_.compareBy(name); });
    connect(&comparer_, &Comparer::began, this, [this, name = option.name, field = variation.measure] {
        if (comparer_.comparedOption() == name && !field.isEmpty())
            setMeasure(field);
    });
    const auto offer = [this, button, matters = option.matters] {
        button->setVisible(!matters || matters(editor_.setup()));
    };
    connect(&editor_, &DocumentEditor::changed, button, offer);
    button->setParent(this);
    offer();
    return button;
}

Measure ChartPanel::measure() const
{
    return measures(editor_.puzzle())[toSize(measure_->currentIndex())];
}

void ChartPanel::setMeasure(const QString &field)
{
    measure_->setCurrentIndex(std::max(0, measure_->findData(field)));
}

void ChartPanel::refresh()
{
    const Measure shown = measure();
    chart_->setBars(barsOf(comparer_.comparison(), shown, comparer_.comparedKey()), shown, font());
    view_->setBackgroundBrush(theme().paper);
    const bool comparing = !comparer_.nowComparing().isEmpty();
    compare_->setText(comparing ? tr("Stop") : tr("All algorithms"));
    status_->setText(comparing ? comparer_.nowComparing() + u'…' : QString());

    QStringList spoken;
    for (const Bar &bar : chart_->bars())
        spoken.append(spokenBar(bar));
    view_->setAccessibleDescription(spoken.join("; "));
}

Spots ChartPanel::spots() const
{
    const std::vector<Bar> &bars = chart_->bars();
    return {
        .count = bars.size(),
        .boxOf =
            [this](std::size_t bar) {
                return QRectF(view_->mapFromScene(chart_->rowOf(bar)).boundingRect());
            },
        .describe = [&bars](std::size_t bar) { return spokenBar(bars[bar]); },
        .first = toSize(std::ranges::find_if(bars, &Bar::current) - bars.begin()),
        .press = [this, &bars](std::size_t bar, Qt::MouseButton,
                               Qt::KeyboardModifiers) { comparer_.openCompared(QString(bars[bar].key)); }};
}

bool ChartPanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        const Bar *bar = chart_->barAt(view_->mapToScene(mouse->position().toPoint()));
        view_->viewport()->setCursor(bar != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
        if (bar != nullptr && event->type() == QEvent::MouseButtonRelease &&
            mouse->button() == Qt::LeftButton)
            comparer_.openCompared(QString(bar->key));
    }
    return QWidget::eventFilter(watched, event);
}

void ChartPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refresh();
    QWidget::changeEvent(event);
}

} // namespace lab

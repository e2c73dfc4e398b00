#include "ui/views/counts_bar.h"

#include "core/base/text.h"
#include "core/io/report.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>

namespace lab {

CountsBar::CountsBar() : grid_(new QGridLayout(this))
{
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setVerticalSpacing(0);
    grid_->setHorizontalSpacing(8);
    QFont bold;
    bold.setBold(true);
    for (const CountKind &kind : countKinds()) {
        auto *value = new FittedLabel(1.3, 1, Qt::AlignCenter);
        value->setObjectName(kind.field);
        value->setFont(bold);
        auto *label = new FittedLabel(0.9, 1, Qt::AlignCenter);
        label->setText(kind.label);
        label->setForegroundRole(QPalette::PlaceholderText);
        const int column = toInt(columns_.size());
        for (QLabel *part : {value, label})
            part->setToolTip(plainToolTip(kind.definition));
        grid_->addWidget(value, 0, column);
        grid_->addWidget(label, 1, column);
        columns_.push_back({kind, value, label});
    }
}

void CountsBar::setCounts(const Counts &counts, const std::vector<CountKind> &known,
                          const std::vector<CountKind> &shown)
{
    int column = 0;
    for (const auto &[kind, value, label] : columns_) {
        const bool isShown = std::ranges::count(shown, kind.member, &CountKind::member) > 0;
        value->setText(std::ranges::count(known, kind.member, &CountKind::member) > 0
                           ? grouped(counts.*kind.member)
                           : QStringLiteral("–"));
        value->setAccessibleName(kind.label + ": " + value->text());
        value->setHidden(!isShown);
        label->setHidden(!isShown);
        // Setting a stretch lays the window out again, even if it is the same.
        if (const int stretch = isShown ? std::max(10, toInt(kind.label.size())) : 0;
            grid_->columnStretch(column) != stretch)
            grid_->setColumnStretch(column, stretch);
        ++column;
    }
}

LiveCounts::LiveCounts(Workbench &bench) : bench_(bench)
{
    connect(&bench, &Workbench::momentChanged, this, &LiveCounts::refresh);
    connect(&bench.search(), &LiveSearch::changed, this, &LiveCounts::refresh);
}

void LiveCounts::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void LiveCounts::refresh()
{
    if (!isVisible() || bench_.hasNothingYet())
        return;
    const std::optional<Moment> moment = bench_.player().moment();
    const std::vector<CountKind> inUse = countKindsOf(bench_.algorithm());
    setCounts(moment ? moment->counts() : bench_.player().run()->progress().counts, inUse, inUse);
}

} // namespace lab

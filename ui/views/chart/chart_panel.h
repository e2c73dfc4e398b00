#pragma once

#include "ui/paint/spots.h"
#include "ui/views/chart/measures.h"
#include "ui/workbench/comparer.h"

#include <QWidget>

class QChartView;
class QComboBox;
class QPushButton;

namespace lab {

class BarChart;
class ElidedLabel;

/// The runs made on this set-up as bars. A click on a bar opens that run.
class ChartPanel final : public QWidget {
    Q_OBJECT

public:
    ChartPanel(const DocumentEditor &editor, Comparer &comparer);

    Measure measure() const;
    void setMeasure(const QString &field);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QPushButton *makeVariationButton(const Option &option, const Option::Variation &variation);
    void refresh();
    Spots spots() const;

    const DocumentEditor &editor_;
    Comparer &comparer_;
    QComboBox *measure_;
    QPushButton *compare_;
    ElidedLabel *status_;
    BarChart *chart_;
    QChartView *view_;
};

} // namespace lab

#pragma once

#include "ui/workbench/workbench.h"

#include <QTabWidget>

namespace lab {

class ChartPanel;

/// What Compare shows: the chart beside the board, or another page in place of both.
class ComparePages final : public QTabWidget {
    Q_OBJECT

public:
    using Maker = std::function<Result<QWidget *>(Workbench &)>;

    explicit ComparePages(Workbench &bench);

    ChartPanel &chart() const { return *chart_; }
    bool showsChart() const { return currentIndex() == 0; }
    /// Its content is made whenever it is shown or the document changes, and dropped with its recordings when
    /// it is hidden. If the maker fails, the page says why.
    void addPage(const QString &name, const QString &title, const Maker &make);
    /// An unknown name means the chart.
    void open(const QString &name);

private:
    Workbench &bench_;
    ChartPanel *chart_;
};

} // namespace lab

#pragma once

#include "ui/workbench/workbench.h"

#include <QTableView>

namespace lab {

class StepTableModel;

/// A row per visit with the frontier after it. The row of the current step is selected; a click goes to a
/// row's step.
class StepTableView final : public QTableView {
    Q_OBJECT

public:
    explicit StepTableView(Workbench &bench);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();

    Workbench &bench_;
    StepTableModel *model_;
};

} // namespace lab

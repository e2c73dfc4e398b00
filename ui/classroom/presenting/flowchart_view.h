#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace lab {

/// Backtracking's flowchart. The box of the step on show is lit, as its line of pseudocode is.
class FlowchartView final : public QWidget {
    Q_OBJECT

public:
    explicit FlowchartView(Workbench &bench);

    /// The words in the box that is lit; empty if none is.
    QString litText() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Workbench &bench_;
};

} // namespace lab

#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace lab {

/// The search tree from its root down, with nothing folded, since a note speaks of its levels and leaves.
class WholeTreeView final : public QWidget {
public:
    explicit WholeTreeView(Workbench &bench);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Workbench &bench_;
};

} // namespace lab

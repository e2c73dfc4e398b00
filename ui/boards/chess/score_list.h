#pragma once

#include "ui/workbench/workbench.h"

#include <QTreeWidget>

namespace lab {

/// The moves at the root with their scores so far, the best first. A bound is no score, so moves that have
/// only that stand apart, in the order of the board.
class ScoreList final : public QTreeWidget {
    Q_OBJECT

public:
    explicit ScoreList(Workbench &bench);

signals:
    void moveChosen(lab::Place move);

private:
    void refresh();
    QTreeWidgetItem *addRow(std::optional<Place> move, const QString &name);

    Workbench &bench_;
    /// By row; empty for the heading of the bounds.
    std::vector<std::optional<Place>> moves_;
};

} // namespace lab

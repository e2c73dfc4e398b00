#pragma once

#include "ui/shell/workbench.h"

#include <QTreeWidget>

namespace lab {

/// The moves at the root with their scores so far, the best first.
class ScoreList final : public QTreeWidget {
    Q_OBJECT

public:
    explicit ScoreList(Workbench &bench);

signals:
    void moveChosen(lab::Place move);

private:
    void refresh();

    Workbench &bench_;
    std::vector<Place> moves_;
};

} // namespace lab

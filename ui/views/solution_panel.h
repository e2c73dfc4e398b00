#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

class QLabel;
class QListView;
class QMenu;
class QPushButton;

namespace lab {

class SolutionModel;

/// The answer in a sentence, and its moves, visits or solutions as a list to click through.
class SolutionPanel final : public QWidget {
    Q_OBJECT

public:
    explicit SolutionPanel(Workbench &bench);

    void setExportMenu(QMenu *menu);
    void copy();

private:
    void refresh();
    void choose(int row);
    bool mayReveal() const;
    void followMoment();

    Workbench &bench_;
    QLabel *summary_;
    SolutionModel *model_;
    QListView *list_;
    QPushButton *replay_;
    QPushButton *copy_;
    QPushButton *export_;
    /// Whether the answer is on show, which in a game against the computer takes a look at the last step.
    bool revealed_ = true;
    Worker copier_;
};

} // namespace lab

#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

class QLabel;
class QListView;
class QPushButton;

namespace lab {

class SolutionModel;

/// The answer in a sentence, and its moves, visits or solutions as a list to click through. It shows at the
/// last step, or on request.
class SolutionPanel final : public QWidget {
    Q_OBJECT

public:
    explicit SolutionPanel(Workbench &bench);

    void copy();

protected:
    void changeEvent(QEvent *event) override;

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
    QPushButton *reveal_;
    /// Whether the user has asked for this run's answer.
    bool asked_ = false;
    bool revealed_ = false;
    Worker copier_;
};

} // namespace lab

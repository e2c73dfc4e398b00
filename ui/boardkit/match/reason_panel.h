#pragma once

#include "core/families/game/move_ranking.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QToolButton;

namespace lab {

/// Answers "Why that move?" with the best moves, their scores, and a way into the search. It is hidden
/// until it is asked, and again once the game goes on.
class ReasonPanel final : public QFrame {
    Q_OBJECT

public:
    explicit ReasonPanel(Workbench &bench);

    void ask();

signals:
    /// The tab now shows the position before the move.
    void watched();

private:
    void present(const MoveReason &reason);
    void watchSearch();

    Workbench &bench_;
    MoveReason reason_;
    QLabel *title_;
    QGridLayout *rows_;
    QLabel *sentence_;
    QToolButton *watch_;
    Worker worker_;
};

} // namespace lab

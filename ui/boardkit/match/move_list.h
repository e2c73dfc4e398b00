#pragma once

#include "ui/workbench/workbench.h"

#include <QListWidget>

namespace lab {

/// The moves of the game. A click goes back to the position after one, and so do the arrow keys.
class MoveListView final : public QListWidget {
    Q_OBJECT

public:
    explicit MoveListView(Workbench &bench);

    /// Sets the moves in two columns, a row for each pair. `secondStarts` leaves the first cell to "Start".
    void setPaired(bool secondStarts);

signals:
    void plyChosen(std::size_t ply);

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void sizeItems();

    Workbench &bench_;
    /// Empty unless the moves are paired.
    std::optional<bool> secondStarts_;
};

} // namespace lab

#pragma once

#include "ui/workspace/tab_layout.h"

#include <QScrollArea>

class QSplitter;

namespace lab {

/// Shares a tab's width among its set-up, its board and what stands beside that, and scrolls when they lack
/// room.
class TabColumns final : public QScrollArea {
public:
    struct Plan {
        bool setUp = false;
        bool board = true;
        /// The part of the width for the side; empty for what the user has chosen.
        std::optional<qreal> side;
    };

    /// The shares of `layout` follow the user's dragging. It must outlive this.
    TabColumns(QWidget *setUp, QWidget *board, QWidget *side, TabLayout &layout);

    void follow(const Plan &plan);

protected:
    bool event(QEvent *event) override;

private:
    void arrange();

    QSplitter *columns_;
    TabLayout &layout_;
    Plan plan_;
};

} // namespace lab

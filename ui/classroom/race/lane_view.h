#pragma once

#include "core/classroom/race/race.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace lab {

class CountsBar;

/// One algorithm of a race: its name, how it stands, its board and its counts.
class LaneView final : public QFrame {
    Q_OBJECT

public:
    LaneView(SetupPtr setup, std::vector<Algorithm> entrants, std::size_t chosen);

    Job job() const;
    /// The position's run must stay until the next call of either of these.
    void showPosition(const Race::Position &position);
    /// Shows the set-up alone, while the search runs.
    void showWaiting(const QString &status);
    /// How large the board would be drawn in a lane of that size.
    qreal boardScaleIn(QSize size) const;

signals:
    void algorithmChosen();

private:
    class Board;

    void showStatus(const QString &text, const QColor &fill = {});

    SetupPtr setup_;
    std::vector<Algorithm> entrants_;
    QComboBox *algorithm_;
    QLabel *status_;
    Board *board_;
    CountsBar *counts_;
};

} // namespace lab

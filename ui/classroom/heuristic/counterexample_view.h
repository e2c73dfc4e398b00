#pragma once

#include "core/classroom/heuristic/verdict.h"

#include <QWidget>

namespace lab {

/// A counterexample on the puzzle's board: its way, what that costs, and the estimate at each end.
class CounterexampleView final : public QWidget {
    Q_OBJECT

public:
    CounterexampleView();

    void showExample(const SetupPtr &setup, const Counterexample &example);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintOnBoard(QPainter &painter) const;
    /// For a puzzle whose board is one state: the first and the last, side by side.
    void paintStates(QPainter &painter) const;
    QString estimateText(Cost estimate) const;
    QString costText() const;

    /// It starts where the example does.
    SetupPtr setup_;
    Algorithm algorithm_;
    Counterexample example_;
};

} // namespace lab

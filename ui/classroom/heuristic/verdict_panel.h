#pragma once

#include "core/classroom/heuristic/check.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace lab {

class CounterexampleView;

/// What a check has found: the two rulings, a counterexample, and A* under each heuristic.
class VerdictPanel final : public QWidget {
    Q_OBJECT

public:
    VerdictPanel();

    void showVerdict(const SetupPtr &setup, const Verdict &verdict);
    void showTrials(const std::vector<HeuristicTrial> &trials);

private:
    class Chart;

    struct RulingLabels {
        QLabel *headline;
        QLabel *reason;

        void set(const Ruling &ruling) const;
    };

    void showChosenExample();

    SetupPtr setup_;
    /// One for each tab.
    std::vector<Counterexample> examples_;
    RulingLabels admissible_;
    RulingLabels consistent_;
    QLabel *scope_;
    QWidget *evidence_;
    QTabBar *tabs_;
    CounterexampleView *board_;
    Chart *chart_;
};

} // namespace lab

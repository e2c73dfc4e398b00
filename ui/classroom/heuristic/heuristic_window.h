#pragma once

#include "core/classroom/heuristic/check.h"
#include "ui/classroom/side_window.h"
#include "ui/workbench/workbench.h"

class QHBoxLayout;
class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace lab {

class FormulaEdit;
class VerdictPanel;

/// Checks a typed formula, or a graph's estimates, and checks again whenever the tab's puzzle changes.
class HeuristicWindow final : public SideWindow {
    Q_OBJECT

public:
    HeuristicWindow(QWidget &tab, Workbench &bench);

private:
    void addFormulaField(QVBoxLayout &column, const FormulaGuide &guide);
    QHBoxLayout *makeButtons();
    /// Marks a typing error, and returns whether there is none.
    bool proofread();
    void check();
    /// Ends the check, if one is running. A problem takes the place of the verdict.
    void finish(const QString &problem);
    void useInTab();

    Workbench &bench_;
    std::vector<Formula::Variable> variables_;
    /// The tab's set-up when the last check began.
    SetupPtr checked_;
    /// Null for a graph.
    FormulaEdit *formula_ = nullptr;
    QLabel *problem_;
    VerdictPanel *verdict_;
    QProgressBar *progress_;
    QPushButton *check_;
    QPushButton *stop_;
    Worker worker_;
};

} // namespace lab

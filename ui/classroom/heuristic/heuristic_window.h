#pragma once

#include "core/classroom/heuristic/check.h"
#include "ui/classroom/side_window.h"
#include "ui/workbench/workbench.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace lab {

class FormulaEdit;
class VerdictPanel;

/// Checks a typed formula, a chosen heuristic or the puzzle's only one, and checks again whenever the tab's
/// puzzle changes.
class HeuristicWindow final : public SideWindow {
    Q_OBJECT

public:
    HeuristicWindow(QWidget &tab, Workbench &bench);

private:
    void addFormulaField(QVBoxLayout &column, QHBoxLayout &row, const Option &option);
    void addChoiceField(QHBoxLayout &row, const Option &option, const QString &first);
    bool checksFormula() const;
    /// What makes the heuristic on show the set-up's.
    Assignments changes() const;
    QHBoxLayout *makeButtons();
    /// Marks a typing error, and returns whether there is none.
    bool proofread();
    void check();
    /// Ends the check, if one is running. A problem takes the place of the verdict.
    void finish(const QString &problem);
    void useInTab();

    Workbench &bench_;
    Option formulaOption_;
    Option choiceOption_;
    /// The tab's set-up when the last check began.
    SetupPtr checked_;
    /// Each is null where the puzzle has no such option.
    FormulaEdit *formula_ = nullptr;
    QComboBox *choice_ = nullptr;
    QLabel *problem_;
    VerdictPanel *verdict_;
    QProgressBar *progress_;
    QPushButton *check_;
    QPushButton *stop_;
    Worker worker_;
};

} // namespace lab

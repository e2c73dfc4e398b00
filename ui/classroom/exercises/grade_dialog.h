#pragma once

#include "core/classroom/exercises/grading.h"
#include "ui/classroom/exercises/task_dialog.h"

class QCheckBox;
class QPlainTextEdit;
class QTableWidget;

namespace lab::exercises {

class GradeDialog final : public TaskDialog {
    Q_OBJECT

public:
    explicit GradeDialog(QWidget *parent);

protected:
    void start() override;

private:
    void showGrades(const Grades &grades);
    void showDetails(int row);
    void save();

    QLineEdit *sheet_;
    QLineEdit *worksheet_;
    QCheckBox *strictTies_;
    QTableWidget *table_;
    QPlainTextEdit *details_;
    QPushButton *save_;
    /// What the grades on show were made from.
    GradingOrder order_;
    Grades grades_;
};

} // namespace lab::exercises

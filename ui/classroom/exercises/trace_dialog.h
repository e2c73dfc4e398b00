#pragma once

#include "core/classroom/exercises/trace_check.h"
#include "ui/classroom/exercises/task_dialog.h"

class QPlainTextEdit;

namespace lab {
class Workbench;
}

namespace lab::exercises {

/// "Check my trace", for one tab. It leaves the window in use, so that the step can be looked at beside it.
class TraceDialog final : public TaskDialog {
    Q_OBJECT

public:
    TraceDialog(Workbench &bench, QWidget *parent);

signals:
    void stepShown();

protected:
    void start() override;

private:
    void describeTask();
    void forgetCheck();
    void showCheck(const TraceCheck &check);

    Workbench &bench_;
    QLabel *task_;
    QPlainTextEdit *trace_;
    QLabel *reasons_;
    QPushButton *showStep_;
    StepIndex step_ = 0;
};

} // namespace lab::exercises

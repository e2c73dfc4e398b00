#pragma once

#include "core/base/result.h"
#include "core/base/worker.h"
#include "core/model/text_export.h"

#include <QDialog>
#include <QFileDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QVBoxLayout;
class QDialogButtonBox;

namespace lab::exercises {

/// A form with a button that sets work going in the background, which the same button then stops.
class TaskDialog : public QDialog {
    Q_OBJECT

public:
    bool isBusy() const { return busy_; }
    /// Closing stops the work too.
    void reject() override;

protected:
    TaskDialog(const QString &introduction, const QString &startText, QWidget *parent);

    QFormLayout &form() const { return *form_; }
    QDialogButtonBox &buttons() const { return *buttons_; }
    /// Between the status and the buttons.
    QVBoxLayout &results() const { return *results_; }
    /// A row with a field for a path, and a button to browse for it.
    QLineEdit *addPathField(const char *name, const QString &label, QFileDialog::FileMode mode,
                            const QString &filter = {});

    virtual void start() = 0;
    /// Drops whatever has been begun.
    virtual void abandon() { worker_.abandon(); }

    /// Runs `work(watch)` in the background, with its progress as the first `share` of the whole. A failure
    /// ends the task, and a value goes to `use`.
    template <class Work, class Use>
    void compute(double share, const Work &work, const Use &use)
    {
        setBusy(true);
        worker_.start([this, share, work, use](const Worker::Link &link) {
            const auto report = [&](double done) {
                link.post([this, share, done] { showProgress(done * share); });
            };
            link.post([this, use, result = work(ExportWatch{link.stop(), report})] {
                result ? use(*result) : fail(result.error());
            });
        });
    }

    void emphasiseStatus();
    void showProgress(double done);
    void finish(const QString &message);
    void fail(const Error &error);

private:
    void setBusy(bool busy);

    QString startText_;
    QWidget *fields_;
    QFormLayout *form_;
    QProgressBar *progress_;
    QLabel *status_;
    QVBoxLayout *results_;
    QDialogButtonBox *buttons_;
    QPushButton *start_;
    bool busy_ = false;
    Worker worker_;
};

} // namespace lab::exercises

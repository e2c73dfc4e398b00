#pragma once

#include "core/base/worker.h"
#include "ui/shell/recovery_file.h"

#include <QPointer>
#include <QTimer>

namespace lab {

class MainWindow;

/// Keeps a copy of a window's unsaved work on disk, and offers the copy that a killed program has left.
class Recovery final : public QObject {
    Q_OBJECT

public:
    explicit Recovery(QString folder);
    /// The user has saved or discarded the work by now, so the copy goes.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    void watch(MainWindow &window);
    /// `then` is called once nothing more is being asked or restored.
    void offerWhatWasLeft(const std::function<void()> &then);

private:
    void schedule();
    void keep();
    void offer(std::vector<std::shared_ptr<RecoveryFile>> left, const std::function<void()> &then);
    void restore(const std::shared_ptr<RecoveryFile> &left, const std::function<void()> &then);

    QString folder_;
    std::shared_ptr<RecoveryFile> file_;
    QPointer<MainWindow> window_;
    QTimer delay_;
    bool writing_ = false;
    bool hasWarned_ = false;
    std::unique_ptr<Worker> writer_ = std::make_unique<Worker>();
};

} // namespace lab

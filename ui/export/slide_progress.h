#pragma once

#include "core/base/worker.h"
#include "ui/export/slide_export.h"

#include <QProgressDialog>

namespace lab {

/// Sees an export through while the window stays in use: it paints one frame between events, and has
/// another thread compress and write it. It deletes itself when the export ends or is cancelled.
class SlideProgress final : public QProgressDialog {
    Q_OBJECT

public:
    SlideProgress(std::unique_ptr<SlideExport> work, const QString &fileName, QWidget *parent);

signals:
    void succeeded(const QString &note);
    void failed(const QString &message);

private:
    void takeTurn();
    void end();

    std::unique_ptr<SlideExport> work_;
    /// After the export, so that its chore has ended before that is destroyed.
    Worker worker_;
};

} // namespace lab

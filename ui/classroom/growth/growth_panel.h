#pragma once

#include "core/base/worker.h"
#include "ui/classroom/growth/growth_picture.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace lab {

/// Runs the algorithms at one size after another, and plots them as they come.
class GrowthPanel final : public QWidget {
    Q_OBJECT

public:
    GrowthPanel(Job base, const GrowthAxis &axis);

    /// The lines that are ticked, at the chosen scale.
    LineChart chart() const;

protected:
    void changeEvent(QEvent *event) override;

private:
    class Canvas;

    QHBoxLayout *makeRangeRow(const GrowthAxis &axis);
    QHBoxLayout *makeExportRow();
    void start();
    void finish(const QString &problem);
    void showGrowth(const Growth &growth);
    void drawSamples();
    void exportTable();
    void exportPicture();
    /// Empty if the user cancels.
    QString askForPath(const QStringList &filters);

    Job base_;
    std::optional<Growth> growth_;
    bool running_ = false;
    QSpinBox *from_;
    QSpinBox *to_;
    QPushButton *run_;
    QProgressBar *progress_;
    QComboBox *scale_;
    QLabel *status_;
    QListWidget *legend_;
    Canvas *canvas_;
    Worker worker_;
};

} // namespace lab

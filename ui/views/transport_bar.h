#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QProgressBar;
class QSlider;

namespace lab {

class CountsBar;

/// The foot of the window: the step's sentence, the counts and the playback controls of the tab in front.
class TransportBar final : public QWidget {
    Q_OBJECT

public:
    TransportBar();

    void attach(Workbench &bench);
    /// With their keys, for the menu. A null stands for a separator.
    const QList<QAction *> &menuActions() const { return menuActions_; }

    int speed() const;
    Player::Stride stride() const;
    void setPace(int speed, Player::Stride stride);
    /// Leaves only the sentence and, below it, the counts. The keys go on working.
    void setProjecting(bool projecting);

private:
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &key,
                        const std::function<void()> &act);
    QHBoxLayout *makeControls();
    void applyPace();
    void showMoment();
    void showRun();

    Workbench *bench_ = nullptr;
    QList<QAction *> menuActions_;
    QAction *play_ = nullptr;
    QAction *stop_ = nullptr;
    QBoxLayout *words_;
    QWidget *controls_;
    QLabel *sentence_;
    CountsBar *counts_;
    QSlider *scrubber_;
    QLabel *position_;
    QComboBox *stride_;
    QComboBox *speed_;
    QWidget *activity_;
    QProgressBar *progress_;
    /// Waits for the steps to pause, since a screen reader cannot keep up with them.
    QTimer speech_;
};

} // namespace lab

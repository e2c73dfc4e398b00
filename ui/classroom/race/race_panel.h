#pragma once

#include "core/base/worker.h"
#include "core/classroom/race/race_clock.h"
#include "core/model/puzzle.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QSlider;

namespace lab {

class LaneView;

/// Two to four algorithms side by side on one set-up and one clock. All are searched first, one after
/// another.
class RacePanel final : public QWidget {
    Q_OBJECT

public:
    /// The set-up must have two entrants at least.
    explicit RacePanel(const Document &document);

    /// Whether every lane has been searched, so that the clock can go.
    bool isReady() const { return race_.laneCount() > 0; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QAction *addCommand(const char *name, const QString &text, const QList<QKeySequence> &keys,
                        const std::function<void()> &act);
    QHBoxLayout *makeTransport();
    void setLaneCount(std::size_t count);
    void arrangeLanes();
    void recordNextLane();
    void togglePlay();
    void showTick();

    std::vector<LaneView *> lanes_;
    std::size_t laneCount_ = 0;
    /// By lane; null where it has still to be searched.
    std::vector<RunPtr> runs_;
    Race race_;
    RaceClock clock_;
    /// Play was pressed while a lane was still being searched.
    bool playsWhenReady_ = false;
    QWidget *track_;
    QGridLayout *grid_;
    QLabel *results_;
    QSlider *scrubber_;
    QLabel *position_;
    QComboBox *speed_;
    QPushButton *stop_;
    QAction *play_ = nullptr;
    Worker worker_;
};

} // namespace lab

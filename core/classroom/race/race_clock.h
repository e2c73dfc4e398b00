#pragma once

#include "core/classroom/race/race.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lab {

/// Moves a race's tick, by hand or by the clock.
class RaceClock : public QObject {
    Q_OBJECT

public:
    explicit RaceClock(QObject *parent = nullptr);

    /// Goes back to tick 0, paused, for a race of that length.
    void reset(Race::Tick last);

    Race::Tick tick() const { return tick_; }
    Race::Tick lastTick() const { return last_; }
    bool isPlaying() const { return timer_.isActive(); }

    /// In ticks a second.
    void setSpeed(int speed) { speed_ = speed; }
    /// At the end, plays again from the start.
    void play();
    void pause();
    /// Pauses and goes to a tick, or as near to it as there is one.
    void seek(Race::Tick tick);
    void stepBy(std::int64_t ticks);

signals:
    /// The tick is another, or playing has begun or ended.
    void changed();

private:
    void advance();

    Race::Tick tick_ = 0;
    Race::Tick last_ = 0;
    int speed_ = 2;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
    /// The part of a tick that is due.
    double owed_ = 0;
};

} // namespace lab

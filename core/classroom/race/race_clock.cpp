#include "core/classroom/race/race_clock.h"

namespace lab {

RaceClock::RaceClock(QObject *parent) : QObject(parent)
{
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(20);
    connect(&timer_, &QTimer::timeout, this, &RaceClock::advance);
}

void RaceClock::reset(Race::Tick last)
{
    last_ = last;
    seek(0);
}

void RaceClock::play()
{
    // The first tick comes at once, so that the key press is seen to do something.
    tick_ = tick_ == last_ ? 0 : tick_ + 1;
    owed_ = 0;
    sinceFrame_.start();
    if (tick_ < last_)
        timer_.start();
    emit changed();
}

void RaceClock::pause()
{
    seek(tick_);
}

void RaceClock::seek(Race::Tick tick)
{
    timer_.stop();
    tick_ = std::min(tick, last_);
    emit changed();
}

void RaceClock::stepBy(std::int64_t ticks)
{
    seek(static_cast<Race::Tick>(std::max<std::int64_t>(0, static_cast<std::int64_t>(tick_) + ticks)));
}

void RaceClock::advance()
{
    // A late frame makes up for a tenth of a second at most, so that a slow race skips no visit.
    owed_ += std::min(static_cast<double>(sinceFrame_.restart()) / 1000, 0.1) * speed_;
    const auto due = static_cast<Race::Tick>(owed_);
    if (due == 0)
        return;
    owed_ -= static_cast<double>(due);
    tick_ = std::min(tick_ + due, last_);
    if (tick_ == last_)
        timer_.stop();
    emit changed();
}

} // namespace lab

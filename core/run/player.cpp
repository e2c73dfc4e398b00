#include "core/run/player.h"

#include <cmath>

namespace lab {
namespace {
constexpr int frameMilliseconds = 16;

bool isCoarseStop(Event event)
{
    return effectOf(event) == Effect::Visit || event == Event::Round || event == Event::AddGoal;
}
} // namespace

Player::Player(QObject *parent) : QObject(parent)
{
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &Player::tick);
    setSpeed(speed_);
}

void Player::show(RunPtr run)
{
    pause();
    run_ = std::move(run);
    cursor_ = 0;
    shown_ = -1;
    pinnedToEnd_ = false;
    catchUp();
}

void Player::catchUp()
{
    moveTo(pinnedToEnd_ ? lastStep() : cursor_);
}

std::optional<Moment> Player::moment() const
{
    return lastStep() < 0 ? std::nullopt : std::optional(Moment(*run_, cursor_));
}

void Player::setSpeed(int speed)
{
    speed_ = speed;
    clock_.setInterval(speed > 0 ? std::max(frameMilliseconds, 1000 / speed) : frameMilliseconds);
    sinceTick_.start();
    pace_ = {};
}

double Player::rate() const
{
    if (speed_ == fastest)
        return std::numeric_limits<double>::infinity();
    return speed_ == automatic ? pace_.rate() : speed_;
}

double Player::stridesLeft() const
{
    const Timeline &timeline = run_->timeline();
    const double steps = lastStep() - cursor_;
    return stride_ == Stride::Fine || timeline.empty()
               ? steps
               : steps * static_cast<double>(timeline.visitCount()) / timeline.size();
}

void Player::play()
{
    if (isPlaying())
        return;
    pinnedToEnd_ = false;
    // The first stride comes at once, so that the key press is seen to do something.
    moveTo(atEnding() ? 0 : strideFrom(cursor_, 1));
    if (atEnding())
        return;
    owed_ = 0;
    pace_ = {};
    sinceTick_.start();
    clock_.start();
    emit playingChanged(true);
}

void Player::pause()
{
    if (!isPlaying())
        return;
    clock_.stop();
    emit playingChanged(false);
}

void Player::stepForward()
{
    seek(strideFrom(cursor_, 1));
}

void Player::stepBack()
{
    seek(strideFrom(cursor_, -1));
}

void Player::toEnd()
{
    seek(lastStep());
    pinnedToEnd_ = true;
}

void Player::seek(StepIndex step)
{
    pause();
    pinnedToEnd_ = false;
    moveTo(step);
}

void Player::tick()
{
    StepIndex target = lastStep();
    if (speed_ != fastest) {
        // A slow speed takes one stride a tick, so that a late timer never skips a step.
        const double seconds = std::min(static_cast<double>(sinceTick_.restart()) / 1000, 0.25);
        pace_.advance(seconds, stridesLeft());
        owed_ += clock_.interval() > frameMilliseconds ? 1 : seconds * rate();
        target = cursor_;
        for (auto strides = static_cast<int>(owed_); strides > 0 && target < lastStep(); --strides)
            target = strideFrom(target, 1);
        owed_ -= std::floor(owed_);
    }
    moveTo(target);
    if (atEnding())
        pause();
}

void Player::moveTo(StepIndex step)
{
    if (lastStep() < 0)
        return;
    cursor_ = std::clamp(step, 0, lastStep());
    if (std::exchange(shown_, cursor_) != cursor_)
        emit stepShown(cursor_);
}

StepIndex Player::strideFrom(StepIndex step, StepIndex direction) const
{
    StepIndex next = step + direction;
    while (stride_ == Stride::Coarse && next > 0 && next < lastStep() &&
           !isCoarseStop(run_->timeline().event(next)))
        next += direction;
    return next;
}

} // namespace lab

#pragma once

#include "core/run/pace.h"
#include "core/run/run.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace lab {

/// Moves a cursor over a run, by hand or by the clock. The run may still be growing.
class Player : public QObject {
    Q_OBJECT

public:
    enum class Stride : std::uint8_t {
        Fine,   ///< Every step: each successor.
        Coarse, ///< Each visit.
    };

    /// A speed that goes as far as the recording does in every frame.
    static constexpr int fastest = 0;
    /// A speed that goes by EasyPace.
    static constexpr int automatic = -1;

    explicit Player(QObject *parent = nullptr);

    /// Shows another run from its first step, paused.
    void show(RunPtr run);
    /// Call when the run has got more steps.
    void catchUp();

    const RunPtr &run() const { return run_; }
    StepIndex cursor() const { return cursor_; }
    /// -1 while there are no steps.
    StepIndex lastStep() const { return run_ ? run_->timeline().size() - 1 : -1; }
    /// Empty while there are no steps.
    std::optional<Moment> moment() const;
    bool isPlaying() const { return clock_.isActive(); }
    /// Whether the cursor was sent to the end, and so stays there as the run grows.
    bool isPinnedToEnd() const { return pinnedToEnd_; }

    Stride stride() const { return stride_; }
    void setStride(Stride stride) { stride_ = stride; }
    /// In strides a second.
    int speed() const { return speed_; }
    void setSpeed(int speed);
    /// The strides a second just now.
    double rate() const;

    /// At the end of a finished run, plays it again from the start.
    void play();
    void pause();
    void stepForward();
    void stepBack();
    void toStart() { seek(0); }
    void toEnd();
    /// Pauses and goes to a step, or as near to it as there is one.
    void seek(StepIndex step);

signals:
    /// One signal per step shown.
    void stepShown(lab::StepIndex step);
    void playingChanged(bool playing);

private:
    void tick();
    double stridesLeft() const;
    void moveTo(StepIndex step);
    StepIndex strideFrom(StepIndex step, StepIndex direction) const;
    bool atEnding() const { return run_ && run_->outcome() && cursor_ == lastStep(); }

    RunPtr run_;
    StepIndex cursor_ = 0;
    /// The step of the last signal; -1 if this run has had none.
    StepIndex shown_ = -1;
    bool pinnedToEnd_ = false;
    Stride stride_ = Stride::Fine;
    int speed_ = automatic;
    EasyPace pace_;
    QTimer clock_;
    QElapsedTimer sinceTick_;
    /// The part of a stride that the last tick was due but could not take.
    double owed_ = 0;
};

} // namespace lab

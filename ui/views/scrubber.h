#pragma once

#include "core/run/run.h"

#include <QSlider>

namespace lab {

/// A slider over the steps of a run, with a tick at each round and a diamond at each solution.
class Scrubber final : public QSlider {
public:
    Scrubber();

    /// Null for no marks.
    void setMarked(const RunPtr &run);
    /// Where the handle stands at a step.
    int xOf(StepIndex step) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// One for each few pixels at most, however many steps there are.
    QList<int> marksOf(std::span<const StepIndex> steps, int spacing) const;

    std::weak_ptr<const Run> run_;
};

} // namespace lab

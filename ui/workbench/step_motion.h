#pragma once

#include "ui/workbench/workbench.h"

#include <QVariantAnimation>

namespace lab {

/// Animates a widget from one step to the next. A jump, or a step at speed, shows its result at once.
class StepMotion final : public QObject {
    Q_OBJECT

public:
    /// `duration` gives the milliseconds that a step takes when there is time. Make it before the widget
    /// connects to the workbench, so that it knows of a step first.
    StepMotion(
        Workbench &bench, QWidget &widget, std::function<int()> duration = [] { return 240; },
        QEasingCurve::Type easing = QEasingCurve::OutCubic);

    bool isRunning() const { return animation_.state() == QAbstractAnimation::Running; }
    /// From 0 to 1.
    qreal phase() const { return isRunning() ? animation_.currentValue().toReal() : 1; }
    /// The step that it moves from.
    StepIndex before() const { return before_; }
    void finish() { animation_.stop(); }

private:
    void follow();

    Workbench &bench_;
    QWidget &widget_;
    std::function<int()> duration_;
    QVariantAnimation animation_;
    StepIndex before_ = 0;
    /// The step and the moves last shown, to tell a step forward from a jump.
    std::pair<StepIndex, std::size_t> shown_;
};

} // namespace lab

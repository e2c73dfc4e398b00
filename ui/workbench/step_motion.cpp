#include "ui/workbench/step_motion.h"

#include "ui/paint/comfort.h"

#include <QWidget>

namespace lab {

StepMotion::StepMotion(Workbench &bench, QWidget &widget, std::function<int()> duration,
                       QEasingCurve::Type easing)
    : QObject(&widget), bench_(bench), widget_(widget), duration_(std::move(duration))
{
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(easing);
    connect(&animation_, &QVariantAnimation::valueChanged, &widget, qOverload<>(&QWidget::update));
    connect(&bench, &Workbench::momentChanged, this, &StepMotion::follow);
}

void StepMotion::follow()
{
    const Player &player = bench_.player();
    const std::pair now{player.cursor(), bench_.trial().isOn() ? bench_.trial().line().size()
                                                               : bench_.replay().played().value_or(0)};
    const auto [step, moves] = std::exchange(shown_, now);
    // A remark on the same step does not cut its motion short.
    if (now == std::pair(step, moves))
        return;
    const bool coarseStride =
        player.stride() == Player::Stride::Coarse && now.first > step && now.first < step + 40;
    const bool oneForward =
        now.first == step + 1 || coarseStride || (now.first == step && now.second == moves + 1);
    // At speed, an animation would only make the picture lag behind the sentence.
    const bool hurried = player.isPlaying() && player.rate() > 10;

    before_ = step;
    animation_.stop();
    if (oneForward && !hurried && widget_.isVisible() && animationsAreOn()) {
        animation_.setDuration(
            std::min(duration_(), player.isPlaying() ? qRound(750 / player.rate()) : 1000));
        animation_.start();
    }
}

} // namespace lab

#include "ui/workbench/bench_mode.h"

namespace lab {

void BenchMode::setActivity(Activity activity)
{
    if (std::exchange(activity_, activity) == activity)
        return;
    setPicking(false);
    emit activityChanged();
}

void BenchMode::setVeil(const std::optional<Veil> &veil)
{
    if (std::exchange(veil_, veil).has_value() != veil.has_value()) {
        picking_ = false;
        emit veilToggled();
        emit changed();
    }
    emit veilSet();
}

bool BenchMode::holdBack(Player &player)
{
    if (!veil_ || player.cursor() <= veil_->limit)
        return false;
    player.seek(veil_->limit);
    emit heldBack();
    return true;
}

bool BenchMode::picksWith(Qt::KeyboardModifiers modifiers) const
{
    return veil_ || picking_ || (modifiers.testFlag(Qt::ControlModifier) && activity_ != Activity::Try);
}

void BenchMode::setPicking(bool picking)
{
    if (std::exchange(picking_, picking) != picking)
        emit changed();
}

} // namespace lab

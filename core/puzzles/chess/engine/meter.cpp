#include "core/puzzles/chess/engine/meter.h"

namespace lab::chess::fast {

Meter::Meter(const ThinkLimits &limits, Budget &budget)
    : budget_(budget),
      started_(budget.seconds()),
      mostNodes_(limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max()))
{
    using Seconds = std::chrono::duration<double>;
    if (limits.clock) {
        // The move takes a while to reach whoever keeps the clock.
        constexpr double delay = 0.02;
        constexpr int longestPlan = 24;
        const double left = std::max(0.0, Seconds(limits.clock->left).count() - delay);
        const int moves = std::clamp(limits.clock->movesToGo.value_or(longestPlan), 1, longestPlan);
        const double share = (left / moves) + (0.75 * Seconds(limits.clock->increment).count());
        mostSeconds_ = std::min(3 * share, left * (moves == 1 ? 0.8 : 0.5));
        // A depth begun at this time ends at about the share.
        usualSeconds_ = 0.65 * std::min(share, mostSeconds_);
    }
    if (limits.time)
        mostSeconds_ = std::min(mostSeconds_, Seconds(*limits.time).count());
}

bool Meter::hasTimeForAnotherDepth(int depthsWithSameMove) const
{
    const double doubt = 1.5 - (0.1 * std::min(depthsWithSameMove, 7));
    return !stopped_ && seconds() < std::min(usualSeconds_ * doubt, mostSeconds_);
}

} // namespace lab::chess::fast

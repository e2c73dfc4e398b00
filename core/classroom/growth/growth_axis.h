#pragma once

#include "core/model/puzzle.h"

namespace lab {

/// How a puzzle is made larger.
struct GrowthAxis {
    /// The name in JSON and CSV.
    QString field;
    QString label;
    /// What stays the same at every size, in a line.
    QString subject;
    int least = 1;
    int most = 1;
    /// A range that shows the trend in a few seconds.
    int usualFrom = 1;
    int usualTo = 1;
    std::function<Assignments(int size)> changes;
};

/// Fails for a puzzle that has no size to grow.
Result<GrowthAxis> growthAxisOf(const Setup &setup);

inline constexpr int mostGrowthSizes = 50;

/// The sizes of "FROM..TO". A longer range is thinned out evenly, and keeps both its ends.
Result<std::vector<int>> parseGrowthRange(const QString &text, const GrowthAxis &axis);

} // namespace lab

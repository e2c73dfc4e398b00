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

/// Sets one option to the size, and some others to what they are at every size.
std::function<Assignments(int)> sizedBy(const QString &option, const Assignments &others = {});
/// The subject of an axis whose puzzles are drawn by lot.
QString withSeed(const QString &subject, const Setup &setup);
/// The label of what a choice is set to.
QString chosenLabel(const Setup &setup, const QString &option);
/// For a game that is being played: the position stays, and the search goes deeper.
GrowthAxis depthAxis(const Setup &setup, int deepest, int usualDepth);

/// Fails for a puzzle that declares none.
Result<GrowthAxis> growthAxisOf(const Setup &setup);

inline constexpr int mostGrowthSizes = 50;

/// The sizes of "FROM..TO". A longer range is thinned out evenly, and keeps both its ends.
Result<std::vector<int>> parseGrowthRange(const QString &text, const GrowthAxis &axis);

} // namespace lab

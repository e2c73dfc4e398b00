#pragma once

#include "core/classroom/step_scan.h"
#include "core/classroom/target.h"

#include <variant>

namespace lab {

enum class Milestone : std::uint8_t {
    Solution,
    /// In a game, the return from a node.
    Backtrack,
    /// For an algorithm that has no bound or limit, any successor that it skips.
    CutOff,
    /// The first visit to a level; for a search that starts again with a larger limit, the new round.
    NewDepth,
};

/// A line of the pseudocode, counted from 0.
enum class LineNumber : std::uint8_t {};

using Breakpoint = std::variant<Milestone, LineNumber, Target>;

/// Looks for the nearest step, other than the cursor's own, at which the breakpoint holds.
StepScan scanFor(const Run &run, const Breakpoint &breakpoint, StepIndex cursor, Direction direction);

/// Says that such a scan has found nothing.
QString describeMiss(const Run &run, const Breakpoint &breakpoint, Direction direction);

/// Whether a step skips, prunes or discards something.
bool turnsAway(Event event);

/// The step that "Why?" goes to, if there is one.
std::optional<StepIndex> reasonFor(const Run &run, StepIndex step);

} // namespace lab

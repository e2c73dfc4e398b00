#pragma once

#include "core/puzzles/knight/knight_rules.h"

namespace lab {

/// Finds an open or closed tour, or proves that there is none.
Answer fastTour(const KnightRules &rules, Budget &budget);

} // namespace lab

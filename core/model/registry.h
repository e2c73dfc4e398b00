#pragma once

#include "core/model/puzzle.h"

#include <span>

namespace lab {

/// In the order of the tabs.
std::span<const Puzzle *const> puzzles();
std::size_t indexOf(const Puzzle &puzzle);

/// Null if there is none of that name.
const Puzzle *findPuzzle(const QString &name);

} // namespace lab

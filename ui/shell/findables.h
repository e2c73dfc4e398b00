#pragma once

#include "ui/shell/finder.h"

class QMenuBar;

namespace lab {

class LessonDesk;
class PuzzleTabs;

/// Every puzzle, lesson, algorithm and example, and each command of the menus that applies just now.
std::vector<Findable> findablesIn(PuzzleTabs &tabs, LessonDesk &lessons, const QMenuBar &menus);

} // namespace lab

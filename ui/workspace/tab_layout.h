#pragma once

#include "ui/workbench/bench_mode.h"

#include <QMap>
#include <QString>

namespace lab {

/// The views beside the board, as the settings number them. A puzzle's own come after the first of them.
enum class SideView : std::uint8_t { Code, Tree, Table, Own };

/// How the user has arranged a tab.
struct TabLayout {
    /// The columns beside the board, in thousandths of the width.
    int setUpShare = 190;
    int sideShare = 285;
    SideView view = SideView::Code;
    /// Whether the code stays on show above the other views.
    bool pinsCode = false;
    /// Whether it stands in the row of tabs.
    bool isOpen = false;
    /// Try or Watch; empty until the tab has been opened.
    std::optional<Activity> activity;

    bool operator==(const TabLayout &) const = default;
};

/// By the puzzle's name.
using TabLayouts = QMap<QString, TabLayout>;

} // namespace lab

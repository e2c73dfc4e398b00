#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace lab {

/// How the user has arranged a tab.
struct TabLayout {
    QByteArray columns;
    int view = 0;

    bool operator==(const TabLayout &) const = default;
};

/// By the puzzle's name.
using TabLayouts = QMap<QString, TabLayout>;

} // namespace lab

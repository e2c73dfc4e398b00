#pragma once

#include "core/base/language.h"
#include "core/run/player.h"
#include "ui/paint/theme.h"

#include <QMap>
#include <QStringList>

class QSettings;

namespace lab {

/// What the window remembers from one start to the next.
struct Preferences {
    static constexpr int version = 2;
    static constexpr qsizetype mostRecentFiles = 8;

    struct Tab {
        QByteArray layout;
        int view = 0;

        bool operator==(const Tab &) const = default;
    };

    ThemeChoice theme = ThemeChoice::System;
    QByteArray geometry;
    /// The puzzle in front.
    QString puzzle = "knight";
    int speed = 2;
    Player::Stride stride = Player::Stride::Fine;
    QStringList recentFiles;
    /// By puzzle.
    QMap<QString, Tab> tabs;
    /// Empty to follow the system.
    std::optional<Language> language;
    /// One of `textSizes`.
    int textSize = 100;
    bool animated = true;

    /// Whatever is missing or makes no sense keeps its default.
    static Preferences load(QSettings &settings);
    /// Changes nothing on a full disk.
    void save(QSettings &settings) const;

    bool operator==(const Preferences &) const = default;
};

} // namespace lab

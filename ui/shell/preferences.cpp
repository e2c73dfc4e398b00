#include "ui/shell/preferences.h"

#include <QSettings>

namespace lab {
namespace {
QStringList themeNames()
{
    return {"system", "light", "dark"};
}
} // namespace

Preferences Preferences::load(QSettings &settings)
{
    Preferences loaded;
    loaded.theme = static_cast<ThemeChoice>(
        std::max<qsizetype>(0, themeNames().indexOf(settings.value("theme").toString())));
    loaded.geometry = settings.value("geometry").toByteArray();
    loaded.puzzle = settings.value("puzzle", loaded.puzzle).toString();
    bool isNumber = false;
    if (const int speed = settings.value("speed").toInt(&isNumber); isNumber)
        loaded.speed = speed;
    loaded.stride =
        settings.value("steps").toString() == "coarse" ? Player::Stride::Coarse : Player::Stride::Fine;
    loaded.recentFiles = settings.value("recentFiles").toStringList().mid(0, mostRecentFiles);
    for (const QString &name : settings.childGroups())
        loaded.tabs[name] = {settings.value(name + "/layout").toByteArray(),
                             settings.value(name + "/view").toInt()};
    return loaded;
}

void Preferences::save(QSettings &settings) const
{
    settings.setValue("version", version);
    settings.setValue("theme", themeNames()[static_cast<qsizetype>(theme)]);
    settings.setValue("geometry", geometry);
    settings.setValue("puzzle", puzzle);
    settings.setValue("speed", speed);
    settings.setValue("steps", stride == Player::Stride::Coarse ? "coarse" : "fine");
    settings.setValue("recentFiles", recentFiles);
    for (const auto &[name, tab] : tabs.asKeyValueRange()) {
        settings.setValue(name + "/layout", tab.layout);
        settings.setValue(name + "/view", tab.view);
    }
}

} // namespace lab

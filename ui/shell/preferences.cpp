#include "ui/shell/preferences.h"

#include "ui/paint/comfort.h"
#include "ui/workspace/lab_files.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryFile>

namespace lab {
namespace {

QStringList themeNames()
{
    return {"system", "light", "dark"};
}

QStringList languageCodes()
{
    return {"en", "id"};
}

/// On a full disk, QSettings can put an empty file in place of the old one.
bool hasRoomForSettings(const QString &path)
{
    const QByteArray filling(qsizetype{64} * 1024, ' ');
    QTemporaryFile probe(path);
    return QDir().mkpath(QFileInfo(path).path()) && probe.open() && probe.write(filling) == filling.size() &&
           probe.flush();
}

} // namespace

Preferences Preferences::load(QSettings &settings)
{
    Preferences loaded;
    loaded.theme = static_cast<ThemeChoice>(
        std::max<qsizetype>(0, themeNames().indexOf(settings.value("theme").toString())));
    loaded.geometry = settings.value("geometry").toByteArray();
    loaded.puzzle = settings.value("puzzle").toString();
    bool isNumber = false;
    if (const int speed = settings.value("speed").toInt(&isNumber); isNumber)
        loaded.speed = speed;
    loaded.stride =
        settings.value("steps").toString() == "coarse" ? Player::Stride::Coarse : Player::Stride::Fine;
    loaded.recentFiles = settings.value("recentFiles").toStringList().mid(0, LabFiles::mostRecent);
    for (const QString &name : settings.childGroups())
        loaded.tabs[name] = {settings.value(name + "/layout").toByteArray(),
                             settings.value(name + "/view").toInt()};
    if (const qsizetype language = languageCodes().indexOf(settings.value("language").toString());
        language >= 0)
        loaded.language = static_cast<Language>(language);
    if (const int size = settings.value("textSize").toInt(); std::ranges::count(textSizes, size) > 0)
        loaded.textSize = size;
    loaded.animated = settings.value("animation").toString() != "off";
    return loaded;
}

void Preferences::save(QSettings &settings) const
{
    if (!hasRoomForSettings(settings.fileName()))
        return;
    settings.setValue("version", version);
    settings.setValue("language", language ? languageCodes()[static_cast<qsizetype>(*language)] : "system");
    settings.setValue("textSize", textSize);
    settings.setValue("animation", animated ? "on" : "off");
    settings.setValue("theme", themeNames()[static_cast<qsizetype>(theme)]);
    settings.setValue("geometry", geometry);
    settings.setValue("puzzle", puzzle);
    settings.setValue("speed", speed);
    settings.setValue("steps", stride == Player::Stride::Coarse ? "coarse" : "fine");
    settings.setValue("recentFiles", recentFiles);
    for (const auto &[name, tab] : tabs.asKeyValueRange()) {
        settings.setValue(name + "/layout", tab.columns);
        settings.setValue(name + "/view", tab.view);
    }
}

} // namespace lab

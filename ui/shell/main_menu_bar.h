#pragma once

#include "ui/shell/preferences.h"

#include <QMenuBar>

namespace lab {

class LessonDesk;
class Projector;
class Workspace;

/// The window's menus, which act on the tab in front.
class MainMenuBar final : public QMenuBar {
    Q_OBJECT

public:
    /// The workspace must be in its window.
    MainMenuBar(Workspace &workspace, Projector &projector, LessonDesk &lessons,
                const Preferences &preferences);

    /// Empty to follow the system.
    std::optional<Language> language() const { return language_; }
    int textSize() const { return textSize_; }
    /// Ctrl+K, for the window to act on.
    QAction &finding() const { return *finding_; }

signals:
    void languageChosen();

private:
    void addFileMenu();
    void addRecentMenu(QMenu &menu);
    void addEditMenu();
    void addSearchMenus();
    void addClassMenus(LessonDesk &lessons);
    void addViewMenu();
    void addTabItems(QMenu &menu);
    void addModeItems(QMenu &menu);
    void addViewItems(QMenu &menu);
    void addLookMenus(QMenu &menu);
    void addTextSizeMenu(QMenu &menu);
    void addHelpMenu();

    Workspace &workspace_;
    Projector &projector_;
    std::optional<Language> language_;
    int textSize_;
    QAction *finding_;
};

} // namespace lab

#pragma once

#include "ui/workspace/lab_files.h"

class QActionGroup;
class QMenu;
class QSplitter;

namespace lab {

/// What the window shows under its menus: the tabs, and a panel beside them.
class Workspace final : public QWidget {
    Q_OBJECT

public:
    /// Takes the tabs over.
    Workspace(PuzzleTabs *tabs, const QStringList &recentFiles);

    PuzzleTabs &tabs() const { return *tabs_; }
    PuzzleTab &currentTab() const { return tabs_->current(); }
    LabFiles &files() { return files_; }

    /// An item that acts on the tab in front, and so is off at Home.
    QAction *addTabAction(QMenu &menu, const QString &name, const QString &text, const QKeySequence &key,
                          const std::function<void(PuzzleTab &)> &act);
    void offAtHome(QAction *action) const;
    /// Calls `follow` now, and whenever another tab or other parts of it are in front, while `context` lives.
    void followTabs(const QObject *context, const std::function<void(PuzzleTab &)> &follow) const;

    /// Puts a panel beside the tabs until it is deleted. It stays while projecting.
    void setSidePanel(QWidget *panel);
    /// Whether such a panel would be wide enough to read beside a whole tab.
    bool hasRoomForSidePanel() const;
    /// Makes that room by leaving the tabs their boards alone.
    void setSidePanelWide(bool wide);

    /// The `Projector`'s part in here: large type, with only the board, the sentence and the counts.
    void setProjecting(bool projecting);
    bool isProjecting() const { return projecting_; }
    /// The lecturer's choice of what stands beside the board there. A lesson's page makes its own.
    Aside aside() const { return aside_; }
    void setAside(Aside aside);
    /// Suits the type to the window's size and the user's choice. Call when either has changed.
    void scaleText();

signals:
    void projectingChanged(bool projecting);
    void frontChanged();

private:
    bool showsBoardOnly() const { return projecting_ || sidePanelWide_; }
    PuzzleTab::Stage stage() const;
    void shareWithSidePanel();

    PuzzleTabs *tabs_;
    QSplitter *stage_;
    QActionGroup *tabActions_;
    LabFiles files_;
    Aside aside_ = Aside::Frontier;
    bool sidePanelWide_ = false;
    bool projecting_ = false;
};

} // namespace lab

#pragma once

#include "ui/workspace/lab_files.h"

class QSplitter;

namespace lab {

class TransportBar;

/// What the window shows under its menus: the tabs, a panel beside them, and the transport bar.
class Workspace final : public QWidget {
    Q_OBJECT

public:
    /// Takes the tabs over.
    Workspace(PuzzleTabs *tabs, const QStringList &recentFiles);

    PuzzleTabs &tabs() const { return *tabs_; }
    PuzzleTab &currentTab() const { return tabs_->current(); }
    TransportBar &transport() const { return *transport_; }
    LabFiles &files() { return files_; }

    /// Puts a panel beside the tabs until it is deleted. It stays while projecting.
    void setSidePanel(QWidget *panel);
    /// Whether such a panel would be wide enough to read beside a whole tab.
    bool hasRoomForSidePanel() const;
    /// Makes that room by leaving the tabs their boards alone.
    void setSidePanelWide(bool wide);

    /// The `Projector`'s part in here: large type, with only the board, the sentence and the counts.
    void setProjecting(bool projecting);
    bool isProjecting() const { return projecting_; }
    /// Suits the type to the window's size and the user's choice. Call when either has changed.
    void scaleText();

signals:
    void projectingChanged(bool projecting);

private:
    bool showsBoardOnly() const { return projecting_ || sidePanelWide_; }
    void takeIn(PuzzleTab &tab);
    void shareWithSidePanel();

    PuzzleTabs *tabs_;
    QSplitter *stage_;
    TransportBar *transport_;
    LabFiles files_;
    bool sidePanelWide_ = false;
    bool projecting_ = false;
};

} // namespace lab

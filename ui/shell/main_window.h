#pragma once

#include "ui/shell/preferences.h"
#include "ui/widgets/prompts.h"
#include "ui/workspace/projector.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace lab {

class HomePage;
class LessonDesk;
class MainMenuBar;

/// Puts the workspace, its menus, the projector and the lesson together, as the preferences say.
class MainWindow final : public QMainWindow, public FileHolder {
    Q_OBJECT

public:
    /// It opens on the puzzle that the preferences name, unless it is to open at Home or they name none.
    explicit MainWindow(const Preferences &preferences = {}, bool atHome = false);

    /// As they stand now, to be stored.
    Preferences preferences() const;
    PuzzleTabs &tabs() const { return workspace_->tabs(); }
    PuzzleTab &currentTab() const { return workspace_->currentTab(); }
    LabFiles &files() const { return workspace_->files(); }
    LessonDesk &lessons() const { return *lessons_; }
    Projector &projector() { return projector_; }
    QStringList heldFiles() const override { return files().paths(); }

signals:
    /// The preferences now name it. The window itself stays in the old one.
    void languageChosen();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void showTitle();
    void followTabs();
    void find();

    Workspace *workspace_;
    Projector projector_;
    LessonDesk *lessons_;
    MainMenuBar *menus_;
    /// Null until it is first shown.
    HomePage *home_ = nullptr;
    /// Null until a tab has been in front, now or at an earlier start.
    const Puzzle *lastPuzzle_;
};

} // namespace lab

#pragma once

#include "ui/shell/preferences.h"
#include "ui/widgets/prompts.h"
#include "ui/workspace/projector.h"
#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace lab {

class LessonDesk;
class MainMenuBar;

/// Puts the workspace, its menus, the projector and the lesson together, as the preferences say.
class MainWindow final : public QMainWindow, public FileHolder {
    Q_OBJECT

public:
    explicit MainWindow(const Preferences &preferences = {});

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

    Workspace *workspace_;
    Projector projector_;
    LessonDesk *lessons_;
    MainMenuBar *menus_;
};

} // namespace lab

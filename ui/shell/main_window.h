#pragma once

#include "ui/shell/preferences.h"

#include <QMainWindow>
#include <QPointer>
#include <QUndoGroup>

class QLabel;
class QSplitter;
class QTabWidget;

namespace lab {

class LabFiles;
class LessonDesk;
class PuzzleTab;
class TransportBar;
class Workbench;

class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Preferences &preferences = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// As they stand now, to be stored.
    Preferences preferences() const;
    PuzzleTab &currentTab() const;
    void showTab(const Puzzle &puzzle);
    LabFiles &files() const { return *files_; }
    LessonDesk &lessons() const;

    /// Full screen in large type, with only the board, the sentence and the counts.
    void setProjecting(bool projecting);
    bool isProjecting() const { return desk_.has_value(); }
    /// Puts a panel beside the tabs until it is deleted. It stays while projecting.
    void setSidePanel(QWidget *panel);
    /// Whether such a panel would be wide enough to read beside a whole tab.
    bool hasRoomForSidePanel() const;
    /// Makes that room by leaving the tabs their boards alone.
    void setSidePanelWide(bool wide);

signals:
    void tabChanged();
    /// The preferences now name it. The window itself stays in the old one.
    void languageChosen();
    void projectingChanged(bool projecting);

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// The window as it was before projecting.
    struct Desk {
        QByteArray geometry;
        /// Without the frame.
        QRect place;
        Qt::WindowStates state;
    };

    void addFileMenu();
    void addEditMenu();
    void addSearchMenus();
    void addClassMenu();
    void addViewMenu();
    void addTextSizeMenu(QMenu &menu);
    void addHelpMenu();
    void onTabChanged();
    void pauseAllBut(Workbench &inFront);
    void onFilesChanged();
    void showWayOut();
    void shareWithSidePanel();
    void useTheme();
    void scaleText();

    ThemeChoice theme_;
    std::optional<Language> language_;
    int textSize_;
    QTabWidget *tabs_;
    QSplitter *stage_;
    TransportBar *transport_;
    std::unique_ptr<LabFiles> files_;
    Workbench *inFront_ = nullptr;
    QUndoGroup undoGroup_;
    QMenu *recentMenu_ = nullptr;
    QMenu *exportMenu_ = nullptr;
    QMenu *examplesMenu_ = nullptr;
    std::optional<Desk> desk_;
    bool sidePanelWide_ = false;
    QPointer<QLabel> wayOut_;
};

} // namespace lab

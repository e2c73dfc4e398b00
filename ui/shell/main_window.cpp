#include "ui/shell/main_window.h"

#include "core/model/registry.h"
#include "ui/boardkit/board_registry.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/paint/comfort.h"
#include "ui/paint/style.h"
#include "ui/shell/main_menu_bar.h"
#include "ui/views/transport_bar.h"
#include "ui/widgets/file_drop.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QCloseEvent>
#include <QComboBox>
#include <QFileInfo>
#include <QTabBar>

namespace lab {
namespace {

const Puzzle &puzzleInFront(const Preferences &preferences)
{
    if (const Puzzle *named = findPuzzle(preferences.puzzle))
        return *named;
    const auto welcoming =
        std::ranges::find_if(puzzles(), [](const Puzzle *any) { return boardOf(*any).opensFirst; });
    return welcoming == puzzles().end() ? *puzzles().front() : **welcoming;
}

Workspace *addWorkspace(QMainWindow &window, const Preferences &preferences)
{
    // Widgets take their colours and sizes when they are made.
    applyTheme(preferences.theme);
    applyTextSize(preferences.textSize);
    setAnimationsOn(preferences.animated);
    auto *workspace =
        new Workspace(new PuzzleTabs(puzzleInFront(preferences), preferences.tabs), preferences.recentFiles);
    workspace->transport().setPace(preferences.speed, preferences.stride);
    window.setCentralWidget(workspace);
    return workspace;
}

/// Space and the arrows play and step, unless the user has tabbed to a control that is worked with them.
bool isOwnKeyOf(const QWidget *focused, int key)
{
    if (key == Qt::Key_Space)
        return qobject_cast<const QAbstractButton *>(focused) != nullptr ||
               (qobject_cast<const QComboBox *>(focused) != nullptr && LabStyle::showsFocusOn(focused));
    const bool walks = qobject_cast<const QTabBar *>(focused) != nullptr ||
                       qobject_cast<const QAbstractSlider *>(focused) != nullptr ||
                       qobject_cast<const QAbstractItemView *>(focused) != nullptr;
    return walks && LabStyle::showsFocusOn(focused) &&
           QList<int>{Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End}.contains(key);
}

} // namespace

MainWindow::MainWindow(const Preferences &preferences)
    : workspace_(addWorkspace(*this, preferences)),
      projector_(*this, *workspace_, preferences.theme),
      lessons_(new LessonDesk(*workspace_)),
      menus_(new MainMenuBar(*workspace_, projector_, *lessons_, preferences))
{
    setWindowIcon(QIcon(":/icons/puzzlelab.png"));
    setMenuBar(menus_);
    new FileDrop(*this, [this](const QString &path) { files().open(path); });
    connect(menus_, &MainMenuBar::languageChosen, this, &MainWindow::languageChosen);
    connect(&files(), &LabFiles::changed, this, &MainWindow::showTitle);
    showTitle();
    currentTab().board().setFocus();
    if (!restoreGeometry(preferences.geometry))
        resize(1280, 720);
}

Preferences MainWindow::preferences() const
{
    return {projector_.theme(),
            projector_.deskGeometry(),
            currentTab().bench().puzzle().name,
            workspace_->transport().speed(),
            workspace_->transport().stride(),
            files().recent(),
            tabs().layouts(),
            menus_->language(),
            menus_->textSize(),
            animationsAreOn()};
}

void MainWindow::showTitle()
{
    const QString &path = files().path();
    const QString name =
        path.isEmpty() ? QString() : QFileInfo(path).fileName().replace("[*]", "[*][*]") + " – ";
    setWindowTitle(name + tr("Puzzle Lab") + "[*]");
    setWindowModified(files().isModified());
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        isOwnKeyOf(focusWidget(), static_cast<QKeyEvent *>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(files().mayDiscard());
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    workspace_->scaleText();
    QMainWindow::resizeEvent(event);
}

} // namespace lab

#include "ui/shell/main_window.h"

#include "core/puzzles/registry.h"
#include "ui/classroom/class_menu.h"
#include "ui/paint/icons.h"
#include "ui/panels/setup_panel.h"
#include "ui/panels/solution_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/panels/widgets.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/puzzle_tab.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace lab {
namespace {

void replaceActions(QMenu &menu, const QList<QAction *> &actions)
{
    menu.clear();
    menu.addActions(actions);
}

} // namespace

MainWindow::MainWindow(const Preferences &preferences)
    : theme_(preferences.theme), tabs_(new QTabWidget), stage_(new QSplitter), transport_(new TransportBar)
{
    applyTheme(theme_);
    setWindowIcon(applicationIcon());
    tabs_->setObjectName("tabs");
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const Puzzle *puzzle : puzzles()) {
        auto *tab = new PuzzleTab(*puzzle);
        tab->restoreLayout(preferences.tabs[puzzle->name].layout);
        tab->setView(preferences.tabs[puzzle->name].view);
        tabs_->addTab(tab, puzzle->title());
        undoGroup_.addStack(&tab->bench().undoStack());
    }
    files_ = std::make_unique<LabFiles>(*tabs_, preferences.recentFiles);
    transport_->setPace(preferences.speed, preferences.stride);

    setCentralWidget(new QWidget);
    auto *rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);
    QVBoxLayout *column = tightColumn(centralWidget());
    stage_->setChildrenCollapsible(false);
    stage_->addWidget(tabs_);
    column->addWidget(stage_, 1);
    column->addWidget(rule);
    column->addWidget(transport_);

    addFileMenu();
    addEditMenu();
    addSearchMenus();
    addClassMenu();
    addViewMenu();
    addHelpMenu();

    if (const Puzzle *puzzle = findPuzzle(preferences.puzzle))
        showTab(*puzzle);
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::onTabChanged);
    connect(files_.get(), &LabFiles::changed, this, &MainWindow::onFilesChanged);
    onTabChanged();
    onFilesChanged();
    if (!restoreGeometry(preferences.geometry))
        resize(1280, 720);
}

MainWindow::~MainWindow()
{
    // The tabs outlive this part of the object, and signal as they go.
    tabs_->disconnect(this);
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, files_.get(), &LabFiles::startAfresh);
    menu->addAction(tr("&Open…"), QKeySequence::Open, files_.get(), &LabFiles::askToOpen);
    recentMenu_ = menu->addMenu(tr("Open &recent"));
    recentMenu_->setObjectName("recent");
    menu->addAction(tr("&Save"), QKeySequence::Save, files_.get(), &LabFiles::save);
    menu->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files_.get(), &LabFiles::saveAs);
    menu->addSeparator();
    exportMenu_ = menu->addMenu(tr("&Export"));
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = undoGroup_.createUndoAction(this, tr("&Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction *redo = undoGroup_.createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Copy the solution"), QKeySequence::Copy, this,
                    [this] { currentTab().solutionPanel().copy(); });
}

void MainWindow::addSearchMenus()
{
    examplesMenu_ = menuBar()->addMenu(tr("E&xamples"));
    QMenu *menu = menuBar()->addMenu(tr("&Search"));
    for (QAction *action : transport_->menuActions()) {
        if (action == nullptr)
            menu->addSeparator();
        else
            menu->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("Settings…"), this, [this] { currentTab().setupPanel().openSettings(); });
}

void MainWindow::addClassMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Class"));
    menu->setObjectName("classMenu");
    for (const auto add :
         {addPredictActions, addExperimentActions, addPresentingActions, addExerciseActions}) {
        add(*this, *menu);
        menu->addSeparator();
    }
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < tabs_->count(); ++index)
        menu->addAction(tabs_->tabText(index), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                        [this, index] { tabs_->setCurrentIndex(index); });
    menu->addSeparator();
    const QStringList views{tr("Chart"), tr("Search tree"), tr("Steps")};
    for (int view = 0; view < views.size(); ++view)
        menu->addAction(views[view], Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + view), this,
                        [this, view] { currentTab().setView(view); });
    menu->addAction(tr("Enlarge or shrink them"), Qt::Key_E, this, [this] { currentTab().toggleEnlarged(); });
    menu->addSeparator();
    auto *themes = new QActionGroup(this);
    for (const auto &[choice, title] :
         {std::pair(ThemeChoice::System, tr("System theme")),
          std::pair(ThemeChoice::Light, tr("Light theme")), std::pair(ThemeChoice::Dark, tr("Dark theme"))}) {
        QAction *action = menu->addAction(title, this, [this, chosen = choice] {
            theme_ = chosen;
            useTheme();
        });
        action->setCheckable(true);
        action->setChecked(choice == theme_);
        themes->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("Full screen"), Qt::Key_F11, this, [this] {
        isProjecting() ? setProjecting(false) : setWindowState(windowState() ^ Qt::WindowFullScreen);
    });
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("What the counts mean"), Qt::Key_F1, this, [this] {
        QString text;
        for (const CountKind &kind : countKinds())
            text +=
                "<p><b>" + kind.label.toHtmlEscaped() + "</b><br>" + kind.definition.toHtmlEscaped() + "</p>";
        QMessageBox::information(this, tr("What the counts mean"), text);
    });
    menu->addAction(tr("About Puzzle Lab"), this, [this] {
        QMessageBox::about(
            this, tr("About Puzzle Lab"),
            fill(
                tr("Puzzle Lab %1, a debugger for search algorithms.\n\nFree software under the GNU General Public License, version 3. Built with Qt %2."),
                QString(PUZZLELAB_VERSION), QString(qVersion())));
    });
}

Preferences MainWindow::preferences() const
{
    Preferences now{theme_,
                    desk_ ? desk_->geometry : saveGeometry(),
                    currentTab().bench().puzzle().name,
                    transport_->speed(),
                    transport_->stride(),
                    files_->recent()};
    for (PuzzleTab *tab : files_->tabs())
        now.tabs[tab->bench().puzzle().name] = {tab->saveLayout(), tab->view()};
    return now;
}

PuzzleTab &MainWindow::currentTab() const
{
    return *static_cast<PuzzleTab *>(tabs_->currentWidget());
}

void MainWindow::showTab(const Puzzle &puzzle)
{
    tabs_->setCurrentIndex(toInt(indexOf(puzzle)));
}

void MainWindow::onTabChanged()
{
    PuzzleTab &tab = currentTab();
    transport_->attach(tab.bench());
    undoGroup_.setActiveStack(&tab.bench().undoStack());
    replaceActions(*examplesMenu_, tab.setupPanel().exampleActions());
    replaceActions(*exportMenu_, tab.exportMenu().actions());
    if (!tabs_->tabBar()->hasFocus())
        tab.setFocus();
    emit tabChanged();
}

void MainWindow::onFilesChanged()
{
    const QString name = files_->path().isEmpty()
                             ? QString()
                             : QFileInfo(files_->path()).fileName().replace("[*]", "[*][*]") + " – ";
    setWindowTitle(name + tr("Puzzle Lab") + "[*]");
    setWindowModified(files_->isModified());

    // Deleted later, because one of them may be what has just been chosen.
    for (QAction *action : recentMenu_->actions()) {
        recentMenu_->removeAction(action);
        action->deleteLater();
    }
    for (const QString &path : files_->recent())
        recentMenu_->addAction(QString(path).replace(u'&', "&&"), this, [this, path] { files_->open(path); });
    recentMenu_->setEnabled(!recentMenu_->isEmpty());
}

bool MainWindow::event(QEvent *event)
{
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event)->key() : 0;
    // Space plays, unless the user has tabbed to a button in order to press it. Esc stops, unless it is the
    // way out of projecting.
    if ((key == Qt::Key_Space && qobject_cast<QAbstractButton *>(focusWidget()) != nullptr) ||
        (key == Qt::Key_Escape && isProjecting())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(files_->mayDiscard());
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && isProjecting())
        setProjecting(false);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    scaleText();
    QMainWindow::resizeEvent(event);
}

} // namespace lab

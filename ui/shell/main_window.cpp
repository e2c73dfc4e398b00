#include "ui/shell/main_window.h"

#include "core/model/registry.h"
#include "ui/boardkit/board_widget.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/paint/comfort.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/views/setup_panel.h"
#include "ui/views/transport_bar.h"
#include "ui/widgets/file_drop.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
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
    : theme_(preferences.theme),
      language_(preferences.language),
      textSize_(preferences.textSize),
      tabs_(new QTabWidget),
      stage_(new QSplitter),
      transport_(new TransportBar)
{
    applyTheme(theme_);
    applyTextSize(textSize_);
    setAnimationsOn(preferences.animated);
    setWindowIcon(QIcon(":/icons/puzzlelab.png"));
    tabs_->setObjectName("tabs");
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs_->tabBar()->setAccessibleName(tr("Puzzles"));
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
    new FileDrop(*this, [this](const QString &path) { files_->open(path); });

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

Preferences MainWindow::preferences() const
{
    Preferences now{theme_,
                    desk_ ? desk_->geometry : saveGeometry(),
                    currentTab().bench().puzzle().name,
                    transport_->speed(),
                    transport_->stride(),
                    files_->recent(),
                    {},
                    language_,
                    textSize_,
                    animationsAreOn()};
    for (PuzzleTab *tab : files_->tabs())
        now.tabs[tab->bench().puzzle().name] = {tab->saveLayout(), tab->view()};
    return now;
}

PuzzleTab &MainWindow::currentTab() const
{
    return *static_cast<PuzzleTab *>(tabs_->currentWidget());
}

LessonDesk &MainWindow::lessons() const
{
    return *findChild<LessonDesk *>(QString(), Qt::FindDirectChildrenOnly);
}

void MainWindow::showTab(const Puzzle &puzzle)
{
    tabs_->setCurrentIndex(toInt(indexOf(puzzle)));
}

void MainWindow::onTabChanged()
{
    PuzzleTab &tab = currentTab();
    pauseAllBut(tab.bench());
    transport_->attach(tab.bench());
    undoGroup_.setActiveStack(&tab.bench().undoStack());
    replaceActions(*examplesMenu_, tab.setupPanel().exampleActions());
    replaceActions(*exportMenu_, tab.exportMenu().actions());
    if (!tabs_->tabBar()->hasFocus())
        tab.board().setFocus();
    emit tabChanged();
}

void MainWindow::pauseAllBut(Workbench &inFront)
{
    // A recording can take 300 MB, so only the last large one that was left is kept.
    Workbench *left = std::exchange(inFront_, &inFront);
    if (left != nullptr && left->holdsLargeSearch()) {
        for (PuzzleTab *tab : files_->tabs()) {
            if (Workbench &bench = tab->bench();
                &bench != left && &bench != inFront_ && bench.holdsLargeSearch())
                bench.releaseSearch();
        }
    }
    for (PuzzleTab *tab : files_->tabs())
        tab->bench().runner().pause().set(&tab->bench() != inFront_);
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
    // Esc stops the search, unless it is the way out of projecting.
    if (key != 0 && (isOwnKeyOf(focusWidget(), key) || (key == Qt::Key_Escape && isProjecting()))) {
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

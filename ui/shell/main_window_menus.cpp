#include "ui/boardkit/board_widget.h"
#include "ui/classroom/class_menu.h"
#include "ui/paint/comfort.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/views/setup_panel.h"
#include "ui/views/solution_panel.h"
#include "ui/views/transport_bar.h"
#include "ui/widgets/widgets.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>

// The window's menus.
namespace lab {
namespace {

/// A menu of which one item is ticked.
template <class Value, class Choose>
QList<QAction *> addChoices(QMenu &menu, const std::vector<std::pair<Value, QString>> &choices, Value chosen,
                            Choose choose)
{
    auto *group = new QActionGroup(&menu);
    for (const auto &[value, title] : choices) {
        QAction *action = menu.addAction(title, &menu, [choose, picked = value] { choose(picked); });
        action->setCheckable(true);
        action->setChecked(value == chosen);
        group->addAction(action);
    }
    return group->actions();
}

QString helpParagraph(const QString &heading, const QString &text)
{
    return "<p><b>" + heading.toHtmlEscaped() + "</b><br>" + text.toHtmlEscaped() + "</p>";
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, files_.get(), &LabFiles::startAfresh);
    menu->addAction(tr("&Open…"), QKeySequence::Open, files_.get(), &LabFiles::askToOpen)
        ->setObjectName("open");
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
    menu->addAction(tr("Settings…"), this, [this] { currentTab().setupPanel().openSettings(); })
        ->setObjectName("searchSettings");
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
    QAction *ownView = menu->addAction(QString(), Qt::ALT | Qt::Key_4, this,
                                       [this, view = toInt(views.size())] { currentTab().setView(view); });
    connect(this, &MainWindow::tabChanged, ownView, [this, ownView] {
        ownView->setText(currentTab().ownViewTitle());
        ownView->setVisible(!ownView->text().isEmpty());
    });
    menu->addAction(tr("Enlarge or shrink them"), Qt::Key_E, this, [this] { currentTab().toggleEnlarged(); });
    menu->addAction(tr("&Cursor on the board"), Qt::Key_F6, this,
                    [this] { currentTab().putCursorOnBoard(); });
    menu->addSeparator();
    addChoices<ThemeChoice>(*menu->addMenu(tr("T&heme")),
                            {{ThemeChoice::System, tr("System theme")},
                             {ThemeChoice::Light, tr("Light theme")},
                             {ThemeChoice::Dark, tr("Dark theme")}},
                            theme_, [this](ThemeChoice chosen) {
                                theme_ = chosen;
                                useTheme();
                            });
    addTextSizeMenu(*menu->addMenu(tr("&Text size")));
    // These read the same in both languages, so that someone in the wrong one can find the way out.
    QMenu *languages = menu->addMenu(QStringLiteral("&Language / Bahasa"));
    languages->setObjectName("languages");
    addChoices<std::optional<Language>>(*languages,
                                        {{std::nullopt, tr("As the system")},
                                         {Language::English, QStringLiteral("&English")},
                                         {Language::Indonesian, QStringLiteral("&Bahasa Indonesia")}},
                                        language_, [this](std::optional<Language> chosen) {
                                            language_ = chosen;
                                            emit languageChosen();
                                        });
    QAction *animation = menu->addAction(tr("&Animation"), this, setAnimationsOn);
    animation->setObjectName("animation");
    animation->setCheckable(true);
    animation->setChecked(animationsAreOn());
    menu->addSeparator();
    menu->addAction(tr("Full screen"), Qt::Key_F11, this, [this] {
        isProjecting() ? setProjecting(false) : setWindowState(windowState() ^ Qt::WindowFullScreen);
    });
}

void MainWindow::addTextSizeMenu(QMenu &menu)
{
    std::vector<std::pair<int, QString>> sizes;
    sizes.reserve(textSizes.size());
    for (const int percent : textSizes)
        sizes.emplace_back(percent, QString::number(percent) + u'%');
    const QList<QAction *> items = addChoices(menu, sizes, textSize_, [this](int chosen) {
        textSize_ = chosen;
        applyTextSize(chosen);
        scaleText();
    });
    items.first()->setShortcut(Qt::CTRL | Qt::Key_0);
    const auto shift = [items](int by) {
        const qsizetype now = items.indexOf(items.first()->actionGroup()->checkedAction());
        items[std::clamp<qsizetype>(now + by, 0, items.size() - 1)]->trigger();
    };
    menu.addSeparator();
    menu.addAction(tr("Larger"), this, [shift] { shift(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu.addAction(tr("Smaller"), Qt::CTRL | Qt::Key_Minus, this, [shift] { shift(-1); });
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("What the counts mean"), Qt::Key_F1, this,
                    [this] {
                        QString text;
                        for (const CountKind &kind : countKinds())
                            text += helpParagraph(kind.label, kind.definition);
                        showHelp(this, tr("What the counts mean"), text);
                    })
        ->setObjectName("countsHelp");
    menu->addAction(
            tr("Without a mouse"), Qt::SHIFT | Qt::Key_F1, this,
            [this] {
                showHelp(
                    this, tr("Without a mouse"),
                    helpParagraph(
                        tr("Getting around"),
                        tr("Tab goes from control to control, and Space presses a button. The menus show the key of every command.")) +
                        helpParagraph(
                            tr("The cursor"),
                            tr("Tab puts a cursor on the board, the pseudocode, the chart and the search tree; F6 goes straight to the board. The arrows move it, and Page Down and Page Up take everything in turn. Esc hides it, and the arrows step the search again.")) +
                        helpParagraph(
                            tr("Clicking"),
                            tr("Enter clicks, Shift+Enter right-clicks and Ctrl+Enter Ctrl-clicks. Shift with an arrow moves a graph's node or spins the cube.")));
            })
        ->setObjectName("keysHelp");
    menu->addAction(
            tr("About Puzzle Lab"), this,
            [this] {
                QMessageBox::about(
                    this, tr("About Puzzle Lab"),
                    fill(
                        tr("Puzzle Lab %1, a debugger for search algorithms.\n\nFree software under the GNU General Public License, version 3. Built with Qt %2."),
                        QString(PUZZLELAB_VERSION), QString(qVersion())));
            })
        ->setObjectName("about");
}

} // namespace lab

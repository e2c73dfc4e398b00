#include "ui/shell/main_menu_bar.h"

#include "ui/classroom/menu/class_menu.h"
#include "ui/paint/comfort.h"
#include "ui/views/setup_panel.h"
#include "ui/views/solution_panel.h"
#include "ui/views/transport_bar.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/projector.h"
#include "ui/workspace/workspace.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QUndoGroup>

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

void replaceActions(QMenu &menu, const QList<QAction *> &actions)
{
    menu.clear();
    menu.addActions(actions);
}

QString helpParagraph(const QString &heading, const QString &text)
{
    return "<p><b>" + heading.toHtmlEscaped() + "</b><br>" + text.toHtmlEscaped() + "</p>";
}

} // namespace

MainMenuBar::MainMenuBar(Workspace &workspace, Projector &projector, LessonDesk &lessons,
                         const Preferences &preferences)
    : QMenuBar(workspace.window()),
      workspace_(workspace),
      projector_(projector),
      language_(preferences.language),
      textSize_(preferences.textSize)
{
    addFileMenu();
    addEditMenu();
    addSearchMenus();
    fillClassMenu(*addMenu(tr("&Class")), workspace, projector, lessons);
    addViewMenu();
    addHelpMenu();
}

void MainMenuBar::followTabs(const std::function<void()> &follow)
{
    connect(&workspace_.tabs(), &PuzzleTabs::turned, this, follow);
    follow();
}

void MainMenuBar::addFileMenu()
{
    LabFiles *files = &workspace_.files();
    QMenu *menu = addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, files, &LabFiles::startAfresh);
    menu->addAction(tr("&Open…"), QKeySequence::Open, files, &LabFiles::askToOpen)->setObjectName("open");
    addRecentMenu(*menu);
    menu->addAction(tr("&Save"), QKeySequence::Save, files, &LabFiles::save);
    menu->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, files, &LabFiles::saveAs);
    menu->addSeparator();
    QMenu *exports = menu->addMenu(tr("&Export"));
    followTabs([this, exports] { replaceActions(*exports, workspace_.currentTab().exportMenu().actions()); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window(), &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void MainMenuBar::addRecentMenu(QMenu &menu)
{
    QMenu *recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    const auto list = [recent, &files = workspace_.files()] {
        // Deleted later, because one of them may be what has just been chosen.
        for (QAction *action : recent->actions()) {
            recent->removeAction(action);
            action->deleteLater();
        }
        for (const QString &path : files.recent())
            recent->addAction(QString(path).replace(u'&', "&&"), &files,
                              [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    };
    connect(&workspace_.files(), &LabFiles::changed, recent, list);
    list();
}

void MainMenuBar::addEditMenu()
{
    auto *histories = new QUndoGroup(this);
    workspace_.tabs().forEachTab(
        this, [histories](PuzzleTab &tab) { histories->addStack(&tab.bench().editor().undoStack()); });
    followTabs([this, histories] {
        histories->setActiveStack(&workspace_.currentTab().bench().editor().undoStack());
    });
    QMenu *menu = addMenu(tr("&Edit"));
    QAction *undo = histories->createUndoAction(this, tr("&Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction *redo = histories->createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Copy the solution"), QKeySequence::Copy, this,
                    [this] { workspace_.currentTab().solutionPanel().copy(); });
}

void MainMenuBar::addSearchMenus()
{
    QMenu *examples = addMenu(tr("E&xamples"));
    followTabs([this, examples] {
        replaceActions(*examples, workspace_.currentTab().setupPanel().exampleActions());
    });
    QMenu *menu = addMenu(tr("&Search"));
    for (QAction *action : workspace_.transport().menuActions()) {
        if (action == nullptr)
            menu->addSeparator();
        else
            menu->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("Settings…"), this, [this] { workspace_.currentTab().setupPanel().openSettings(); })
        ->setObjectName("searchSettings");
}

void MainMenuBar::addViewMenu()
{
    QMenu *menu = addMenu(tr("&View"));
    for (int index = 0; index < workspace_.tabs().count(); ++index) {
        QAction *action = menu->addAction(workspace_.tabs().tabText(index), this,
                                          [this, index] { workspace_.tabs().setCurrentIndex(index); });
        if (const int digit = Qt::Key_1 + index; digit <= Qt::Key_9)
            action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(digit));
    }
    menu->addSeparator();
    const QStringList views{tr("Chart"), tr("Search tree"), tr("Steps")};
    for (int view = 0; view < views.size(); ++view)
        menu->addAction(views[view], Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + view), this,
                        [this, view] { workspace_.currentTab().setView(view); });
    QAction *ownView =
        menu->addAction(QString(), Qt::ALT | Qt::Key_4, this,
                        [this, view = toInt(views.size())] { workspace_.currentTab().setView(view); });
    followTabs([this, ownView] {
        ownView->setText(workspace_.currentTab().ownViewTitle());
        ownView->setVisible(!ownView->text().isEmpty());
    });
    menu->addAction(tr("Enlarge or shrink them"), Qt::Key_E, this,
                    [this] { workspace_.currentTab().toggleEnlarged(); });
    menu->addAction(tr("&Cursor on the board"), Qt::Key_F6, this,
                    [this] { workspace_.currentTab().putCursorOnBoard(); });
    menu->addSeparator();
    addLookMenus(*menu);
    menu->addSeparator();
    menu->addAction(tr("Full screen"), Qt::Key_F11, this, [this] {
        projector_.isOn() ? projector_.setOn(false)
                          : window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    });
}

void MainMenuBar::addLookMenus(QMenu &menu)
{
    addChoices<ThemeChoice>(*menu.addMenu(tr("T&heme")),
                            {{ThemeChoice::System, tr("System theme")},
                             {ThemeChoice::Light, tr("Light theme")},
                             {ThemeChoice::Dark, tr("Dark theme")}},
                            projector_.theme(), [this](ThemeChoice chosen) { projector_.setTheme(chosen); });
    addTextSizeMenu(*menu.addMenu(tr("&Text size")));
    // These read the same in both languages, so that someone in the wrong one can find the way out.
    QMenu *languages = menu.addMenu(QStringLiteral("&Language / Bahasa"));
    languages->setObjectName("languages");
    addChoices<std::optional<Language>>(*languages,
                                        {{std::nullopt, tr("As the system")},
                                         {Language::English, QStringLiteral("&English")},
                                         {Language::Indonesian, QStringLiteral("&Bahasa Indonesia")}},
                                        language_, [this](std::optional<Language> chosen) {
                                            language_ = chosen;
                                            emit languageChosen();
                                        });
    QAction *animation = menu.addAction(tr("&Animation"), this, setAnimationsOn);
    animation->setObjectName("animation");
    animation->setCheckable(true);
    animation->setChecked(animationsAreOn());
}

void MainMenuBar::addTextSizeMenu(QMenu &menu)
{
    std::vector<std::pair<int, QString>> sizes;
    sizes.reserve(textSizes.size());
    for (const int percent : textSizes)
        sizes.emplace_back(percent, QString::number(percent) + u'%');
    const QList<QAction *> items = addChoices(menu, sizes, textSize_, [this](int chosen) {
        textSize_ = chosen;
        applyTextSize(chosen);
        workspace_.scaleText();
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

void MainMenuBar::addHelpMenu()
{
    QMenu *menu = addMenu(tr("&Help"));
    menu->addAction(tr("What the counts mean"), Qt::Key_F1, this,
                    [this] {
                        QString text;
                        for (const CountKind &kind : countKinds())
                            text += helpParagraph(kind.label, kind.definition);
                        showHelp(window(), tr("What the counts mean"), text);
                    })
        ->setObjectName("countsHelp");
    menu->addAction(
            tr("Without a mouse"), Qt::SHIFT | Qt::Key_F1, this,
            [this] {
                showHelp(
                    window(), tr("Without a mouse"),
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
                    window(), tr("About Puzzle Lab"),
                    fill(
                        tr("Puzzle Lab %1, a debugger for search algorithms.\n\nFree software under the GNU General Public License, version 3. Built with Qt %2."),
                        QString(PUZZLELAB_VERSION), QString(qVersion())));
            })
        ->setObjectName("about");
}

} // namespace lab

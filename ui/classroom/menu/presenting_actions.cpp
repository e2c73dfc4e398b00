#include "core/classroom/run_code.h"
#include "ui/classroom/menu/class_menu.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/projector.h"
#include "ui/workspace/workspace.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>

namespace lab {
namespace {

void copyRunCode(Workspace &workspace, Worker &coder)
{
    Workbench &bench = workspace.currentTab().bench();
    coder.compute([document = bench.document(), step = bench.search().intendedStep()](
                      const StopFlag &) { return runCode(document, step); },
                  [&workspace, &bench](const Result<QString> &code) {
                      if (!code) {
                          showProblem(&workspace, code.error().message);
                          return;
                      }
                      QGuiApplication::clipboard()->setText(*code);
                      // A short one is shown, so that a class can copy it from the screen.
                      constexpr qsizetype longestShown = 100;
                      bench.commentary().say(code->size() <= longestShown
                                                 ? fill(Text::tr("Copied the run code %1"), *code)
                                                 : Text::tr("Copied a run code of %n character(s).", nullptr,
                                                            toInt(code->size())));
                  });
}

/// Without one on the clipboard, the code is most likely on a slide, and has to be typed.
void pasteRunCode(Workspace &workspace)
{
    QString text = QGuiApplication::clipboard()->text();
    if (!mentionsRunCode(text))
        text = QInputDialog::getText(
            &workspace, Text::tr("Open a run code"),
            Text::tr("There is no run code on the clipboard. Type one, from lab1: to its end."));
    if (!text.isEmpty())
        workspace.files().runs().openCode(text);
}

void addRunCodeActions(Workspace &workspace, QMenu &menu)
{
    auto *coder = new Worker(&workspace);
    QAction *copy = workspace.addTabAction(
        menu, "copyRunCode", Text::tr("Copy the run code"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [&workspace, coder](PuzzleTab &) { copyRunCode(workspace, *coder); });
    workspace.tabs().forEachTab(copy, [copy](PuzzleTab &tab) { tab.shareMenu().addAction(copy); });
    menu.addAction(Text::tr("Paste a run code"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, &workspace,
                   [&workspace] { pasteRunCode(workspace); })
        ->setObjectName("pasteRunCode");
}

/// At other times these keys page through the lists and tables.
void addClickerKeys(Workspace &workspace, LessonDesk &desk)
{
    for (const auto &[key, by] : {std::pair(Qt::Key_PageDown, 1), std::pair(Qt::Key_PageUp, -1)}) {
        QAction *click = workspace.addAction(QString(), key, &desk, [&workspace, &desk, direction = by] {
            if (LessonGuide *guide = desk.guide())
                direction > 0 ? guide->forward() : guide->back();
            else
                workspace.currentTab().bench().step(direction);
        });
        const auto enable = [&workspace, &desk, click] {
            // A race has these keys too.
            click->setEnabled((workspace.isProjecting() || desk.guide() != nullptr) &&
                              workspace.currentTab().showsBoard());
        };
        QObject::connect(&workspace, &Workspace::projectingChanged, click, enable);
        QObject::connect(&workspace, &Workspace::frontChanged, click, enable);
        QObject::connect(&desk, &LessonDesk::openedOrClosed, click, enable);
        enable();
    }
}

void addAsideMenu(Workspace &workspace, QMenu &menu)
{
    auto *group = new QActionGroup(&menu);
    for (int index = 0; const auto &[name, label] : asideChoices()) {
        const auto aside = static_cast<Aside>(index++);
        QAction *action = group->addAction(
            menu.addAction(label, &workspace, [&workspace, aside] { workspace.setAside(aside); }));
        action->setObjectName("beside-" + name);
        action->setCheckable(true);
        workspace.followTabs(
            action, [action, aside](const PuzzleTab &tab) { action->setChecked(tab.aside() == aside); });
    }
    menu.addSeparator();
    // A projector has no menus.
    workspace.addTabAction(
        menu, "nextAside", Text::tr("The next of these"), Qt::Key_F7, [&workspace](const PuzzleTab &tab) {
            workspace.setAside(
                static_cast<Aside>((static_cast<std::size_t>(tab.aside()) + 1) % asideChoices().size()));
        });
}

} // namespace

void addPresentingActions(Workspace &workspace, Projector &projector, LessonDesk &lessons, QMenu &menu)
{
    // Shift+F5 is what the start button of many clickers sends.
    QAction *project = menu.addAction(Text::tr("Projector mode"), Qt::SHIFT | Qt::Key_F5, &projector,
                                      [&projector] { projector.setOn(!projector.isOn()); });
    project->setObjectName("projector");
    project->setAutoRepeat(false);
    workspace.offAtHome(project);
    addAsideMenu(workspace, *menu.addMenu(Text::tr("Beside the board on a projector")));
    menu.addSeparator();
    addRunCodeActions(workspace, menu);
    menu.addSeparator();
    menu.addMenu(Text::tr("Write a lesson"))->addActions(lessons.commands());
    addClickerKeys(workspace, lessons);
}

} // namespace lab

#include "ui/classroom/breakpoints/breakpoint_runner.h"
#include "ui/classroom/menu/class_menu.h"
#include "ui/classroom/predict/predicting.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

namespace lab {
namespace {

BreakpointRunner &breakpointsInFront(const Workspace &workspace)
{
    return *workspace.currentTab().findChild<BreakpointRunner *>();
}

QAction *addNamedItem(QMenu &menu, const QString &name, const QString &text, const QKeySequence &key,
                      const std::function<void()> &act)
{
    QAction *action = menu.addAction(text, key, &menu, act);
    action->setObjectName(name);
    return action;
}

QAction *addBreakpointMenu(Workspace &workspace, QMenu &menu, Direction direction)
{
    struct Item {
        Milestone milestone;
        const char *name;
        QString text;
        Qt::Key key;
    };
    const bool forwards = direction == Direction::Forwards;
    const Qt::KeyboardModifiers held = forwards ? Qt::NoModifier : Qt::ShiftModifier;
    const QString prefix = forwards ? "runTo" : "runBackTo";
    QMenu *items = menu.addMenu(forwards ? Text::tr("Run to the next") : Text::tr("Run back to the last"));
    for (const Item &item : {Item{Milestone::Solution, "Solution", Text::tr("Solution"), Qt::Key_S},
                             Item{Milestone::Backtrack, "Backtrack", Text::tr("Backtrack"), Qt::Key_K},
                             Item{Milestone::CutOff, "CutOff", Text::tr("Cut-off"), Qt::Key_O},
                             Item{Milestone::NewDepth, "NewDepth", Text::tr("New depth"), Qt::Key_I}}) {
        addNamedItem(*items, prefix + item.name, item.text, held | item.key,
                     [&workspace, direction, milestone = item.milestone] {
                         breakpointsInFront(workspace).runTo(milestone, direction);
                     });
    }
    addNamedItem(*items, prefix + "Target", Text::tr("Step that touches a square or node…"), held | Qt::Key_T,
                 [&workspace, direction] { breakpointsInFront(workspace).pickTarget(direction); });
    return items->menuAction();
}

} // namespace

void addPredictActions(Workspace &workspace, QMenu &menu)
{
    QAction *predicting = addNamedItem(menu, "predict", Text::tr("Predict"), Qt::Key_P, [&workspace] {
        PuzzleTab &tab = workspace.currentTab();
        tab.bench().mode().veil() ? stopPredicting(tab) : startPredicting(tab, 0);
    });
    predicting->setCheckable(true);
    addNamedItem(menu, "predictTen", Text::tr("Predict ten times"), Qt::SHIFT | Qt::Key_P,
                 [&workspace] { startPredicting(workspace.currentTab(), 10); });
    menu.addSeparator();

    const QList<QAction *> seeking{
        addBreakpointMenu(workspace, menu, Direction::Forwards),
        addBreakpointMenu(workspace, menu, Direction::Backwards),
        addNamedItem(menu, "why", Text::tr("Why?"), Qt::Key_W,
                     [&workspace] {
                         breakpointsInFront(workspace).explain(
                             workspace.currentTab().bench().player().cursor());
                     }),
        addNamedItem(menu, "backFromWhy", Text::tr("Back from “Why?”"), Qt::Key_Backspace,
                     [&workspace] { breakpointsInFront(workspace).returnFromReason(); })};

    const auto showMode = [&workspace, predicting, seeking] {
        const bool veiled = workspace.currentTab().bench().mode().veil().has_value();
        predicting->setChecked(veiled);
        for (QAction *action : seeking)
            action->setEnabled(!veiled);
    };
    // Also after a start that came to nothing, which would leave the tick behind.
    QObject::connect(predicting, &QAction::triggered, &menu, showMode);
    QObject::connect(&workspace.tabs(), &PuzzleTabs::turned, &menu, showMode);
    workspace.tabs().forEachTab(&menu, [&menu, showMode](PuzzleTab &tab) {
        new BreakpointRunner(tab);
        QObject::connect(&tab.bench().mode(), &BenchMode::changed, &menu, showMode);
    });
    QObject::connect(&workspace.files().runs(), &RunOpener::aboutToShow, &menu,
                     [](PuzzleTab *tab) { stopPredicting(*tab); });
}

} // namespace lab

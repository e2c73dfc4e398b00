#include "ui/classroom/breakpoints/breakpoint_runner.h"
#include "ui/classroom/menu/class_menu.h"
#include "ui/classroom/predict/predicting.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

namespace lab {
namespace {

BreakpointRunner &breakpointsOf(const PuzzleTab &tab)
{
    return *tab.findChild<BreakpointRunner *>();
}

QList<QAction *> addBreakpointMenu(Workspace &workspace, QMenu &menu, Direction direction)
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
        workspace.addTabAction(*items, prefix + item.name, item.text, held | item.key,
                               [direction, milestone = item.milestone](PuzzleTab &tab) {
                                   breakpointsOf(tab).runTo(milestone, direction);
                               });
    }
    workspace.addTabAction(*items, prefix + "Target", Text::tr("Step that touches a square or node…"),
                           held | Qt::Key_T,
                           [direction](PuzzleTab &tab) { breakpointsOf(tab).pickTarget(direction); });
    return items->actions();
}

} // namespace

void addQuizActions(Workspace &workspace, QMenu &menu)
{
    workspace.addTabAction(menu, "predictTen", Text::tr("A quiz of ten questions"), Qt::SHIFT | Qt::Key_P,
                           [](PuzzleTab &tab) { startPredicting(tab, 10); });
    workspace.tabs().forEachTab(&menu, offerQuiz);
    QObject::connect(&workspace.files().runs(), &RunOpener::aboutToShow, &menu,
                     [](PuzzleTab *tab) { stopPredicting(*tab); });
}

void addBreakpointActions(Workspace &workspace, QMenu &menu)
{
    QList<QAction *> seeking = addBreakpointMenu(workspace, menu, Direction::Forwards);
    seeking << addBreakpointMenu(workspace, menu, Direction::Backwards);
    seeking << workspace.addTabAction(menu, "why", Text::tr("Why?"), Qt::Key_W, [](PuzzleTab &tab) {
        breakpointsOf(tab).explain(tab.bench().player().cursor());
    });
    seeking << workspace.addTabAction(menu, "backFromWhy", Text::tr("Back from “Why?”"), Qt::Key_Backspace,
                                      [](PuzzleTab &tab) { breakpointsOf(tab).returnFromReason(); });
    workspace.tabs().forEachTab(&menu, [](PuzzleTab &tab) { new BreakpointRunner(tab); });
    workspace.followTabs(&menu, [seeking](PuzzleTab &tab) {
        const Activity activity = tab.bench().mode().activity();
        for (QAction *action : seeking)
            action->setEnabled(tab.showsBoard() &&
                               (activity == Activity::Watch || activity == Activity::Compare));
    });
}

} // namespace lab

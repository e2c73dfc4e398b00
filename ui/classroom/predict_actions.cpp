#include "ui/classroom/breakpoints/breakpoint_runner.h"
#include "ui/classroom/class_menu.h"
#include "ui/classroom/predict/predicting.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"

#include <QMenu>

namespace lab {
namespace {

BreakpointRunner &breakpointsInFront(const MainWindow &window)
{
    return *window.currentTab().findChild<BreakpointRunner *>();
}

QAction *addNamedItem(QMenu &menu, const QString &name, const QString &text, const QKeySequence &key,
                      const std::function<void()> &act)
{
    QAction *action = menu.addAction(text, key, &menu, act);
    action->setObjectName(name);
    return action;
}

QAction *addBreakpointMenu(MainWindow &window, QMenu &menu, Direction direction)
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
                     [&window, direction, milestone = item.milestone] {
                         breakpointsInFront(window).runTo(milestone, direction);
                     });
    }
    addNamedItem(*items, prefix + "Target", Text::tr("Step that touches a square or node…"), held | Qt::Key_T,
                 [&window, direction] { breakpointsInFront(window).pickTarget(direction); });
    return items->menuAction();
}

} // namespace

void addPredictActions(MainWindow &window, QMenu &menu)
{
    QAction *predicting = addNamedItem(menu, "predict", Text::tr("Predict"), Qt::Key_P, [&window] {
        PuzzleTab &tab = window.currentTab();
        tab.bench().veil() ? stopPredicting(tab) : startPredicting(tab, 0);
    });
    predicting->setCheckable(true);
    addNamedItem(menu, "predictTen", Text::tr("Predict ten times"), Qt::SHIFT | Qt::Key_P,
                 [&window] { startPredicting(window.currentTab(), 10); });
    menu.addSeparator();

    const QList<QAction *> seeking{
        addBreakpointMenu(window, menu, Direction::Forwards),
        addBreakpointMenu(window, menu, Direction::Backwards),
        addNamedItem(
            menu, "why", Text::tr("Why?"), Qt::Key_W,
            [&window] { breakpointsInFront(window).explain(window.currentTab().bench().player().cursor()); }),
        addNamedItem(menu, "backFromWhy", Text::tr("Back from “Why?”"), Qt::Key_Backspace,
                     [&window] { breakpointsInFront(window).returnFromReason(); })};

    const auto showMode = [&window, predicting, seeking] {
        const bool veiled = window.currentTab().bench().veil().has_value();
        predicting->setChecked(veiled);
        for (QAction *action : seeking)
            action->setEnabled(!veiled);
    };
    // Also after a start that came to nothing, which would leave the tick behind.
    QObject::connect(predicting, &QAction::triggered, &menu, showMode);
    QObject::connect(&window, &MainWindow::tabChanged, &menu, showMode);
    for (PuzzleTab *tab : window.files().tabs()) {
        new BreakpointRunner(*tab);
        QObject::connect(&tab->bench(), &Workbench::modeChanged, &menu, showMode);
    }
}

} // namespace lab

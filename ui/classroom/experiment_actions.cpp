#include "ui/classroom/class_menu.h"
#include "ui/classroom/growth/growth_window.h"
#include "ui/classroom/heuristic/heuristic_window.h"
#include "ui/classroom/race/race_window.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/widgets/widgets.h"

#include <QMenu>

namespace lab {
namespace {

Result<QWidget *> makeRaceWindow(PuzzleTab &tab)
{
    if (Race::entrantsFor(tab.bench().setup()).size() < Race::fewestLanes)
        return failure(Text::tr("A race needs two algorithms with steps to watch, and this task has fewer."));
    return new RaceWindow(tab, tab.bench().document());
}

Result<QWidget *> makeGrowthWindow(PuzzleTab &tab)
{
    const Workbench &bench = tab.bench();
    return growthAxisOf(bench.setup()).map([&](const GrowthAxis &axis) -> QWidget * {
        return new GrowthWindow(tab, {bench.document().setup, bench.algorithm()}, axis);
    });
}

Result<QWidget *> makeHeuristicWindow(PuzzleTab &tab)
{
    return requireHeuristic(tab.bench().setup()).map([&]() -> QWidget * {
        return new HeuristicWindow(tab, tab.bench());
    });
}

void openExperiment(MainWindow &window, Result<QWidget *> (*make)(PuzzleTab &))
{
    window.currentTab().bench().player().pause();
    const Result<QWidget *> opened = make(window.currentTab());
    if (!opened) {
        showProblem(&window, opened.error().message);
        return;
    }
    // One of each kind, so that forgotten windows do not pile up with their recordings.
    for (QDialog *other : window.findChildren<QDialog *>((*opened)->objectName())) {
        if (other != *opened)
            other->close();
    }
    (*opened)->show();
    (*opened)->activateWindow();
}

} // namespace

void addExperimentActions(MainWindow &window, QMenu &menu)
{
    const auto add = [&](const char *name, const QString &text, const QKeySequence &key, auto make) {
        QAction *action =
            menu.addAction(text, key, &window, [&window, make] { openExperiment(window, make); });
        action->setObjectName(name);
    };
    add("race", Text::tr("Race…"), Qt::CTRL | Qt::Key_R, makeRaceWindow);
    add("growth", Text::tr("Growth chart…"), Qt::CTRL | Qt::Key_G, makeGrowthWindow);
    add("ownHeuristic", Text::tr("Your own heuristic…"), Qt::CTRL | Qt::Key_H, makeHeuristicWindow);
}

} // namespace lab

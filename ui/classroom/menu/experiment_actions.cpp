#include "ui/classroom/growth/growth_window.h"
#include "ui/classroom/heuristic/heuristic_window.h"
#include "ui/classroom/menu/class_menu.h"
#include "ui/classroom/race/race_window.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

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

void openExperiment(Workspace &workspace, Result<QWidget *> (*make)(PuzzleTab &))
{
    workspace.currentTab().bench().player().pause();
    const Result<QWidget *> opened = make(workspace.currentTab());
    if (!opened) {
        showProblem(&workspace, opened.error().message);
        return;
    }
    // One of each kind, so that forgotten windows do not pile up with their recordings.
    for (QDialog *other : workspace.window()->findChildren<QDialog *>((*opened)->objectName())) {
        if (other != *opened)
            other->close();
    }
    (*opened)->show();
    (*opened)->activateWindow();
}

} // namespace

void addExperimentActions(Workspace &workspace, QMenu &menu)
{
    const auto add = [&](const char *name, const QString &text, const QKeySequence &key, auto make) {
        QAction *action =
            menu.addAction(text, key, &workspace, [&workspace, make] { openExperiment(workspace, make); });
        action->setObjectName(name);
        return action;
    };
    add("race", Text::tr("Race…"), Qt::CTRL | Qt::Key_R, makeRaceWindow);
    QAction *growth = add("growth", Text::tr("Growth chart…"), Qt::CTRL | Qt::Key_G, makeGrowthWindow);
    QAction *heuristic =
        add("ownHeuristic", Text::tr("Your own heuristic…"), Qt::CTRL | Qt::Key_H, makeHeuristicWindow);

    // What one task lacks is told when it is asked for; what the puzzle lacks is not offered.
    const auto offerDeclared = [&workspace, growth, heuristic] {
        const Setup &setup = workspace.currentTab().bench().setup();
        growth->setEnabled(setup.puzzle().growth != nullptr);
        heuristic->setEnabled(hasHeuristic(setup));
    };
    QObject::connect(&workspace.tabs(), &PuzzleTabs::turned, &menu, offerDeclared);
    offerDeclared();
}

} // namespace lab

#include "ui/classroom/exercises/grade_dialog.h"
#include "ui/classroom/exercises/trace_dialog.h"
#include "ui/classroom/exercises/worksheet_dialog.h"
#include "ui/classroom/menu/class_menu.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

namespace lab {
namespace {

/// A dialog is kept once it has been opened, and with it whatever was typed.
template <class Dialog, class Make>
Dialog &raiseKeptDialog(QWidget &owner, const Make &make)
{
    auto *dialog = owner.findChild<Dialog *>(QString(), Qt::FindDirectChildrenOnly);
    dialog = dialog != nullptr ? dialog : make();
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    return *dialog;
}

void openTraceCheck(Workspace &workspace)
{
    PuzzleTab &tab = workspace.currentTab();
    raiseKeptDialog<exercises::TraceDialog>(tab, [&] {
        auto *dialog = new exercises::TraceDialog(tab.bench(), &tab);
        QObject::connect(dialog, &exercises::TraceDialog::stepShown, &workspace,
                         [&workspace, &puzzle = tab.bench().puzzle()] {
                             workspace.tabs().open(puzzle).bench().mode().setActivity(Activity::Watch);
                         });
        return dialog;
    });
}

} // namespace

void addTraceCheck(Workspace &workspace, QMenu &menu)
{
    QAction *check = workspace.addTabAction(menu, "checkTrace", Text::tr("Check my trace…"), {},
                                            [&workspace](PuzzleTab &) { openTraceCheck(workspace); });
    QObject::connect(&menu, &QMenu::aboutToShow, check, [&workspace, check] {
        check->setEnabled(exercises::offersTraceCheck(workspace.currentTab().bench().setup()));
    });
}

void addWorksheetActions(Workspace &workspace, QMenu &menu)
{
    using namespace exercises;
    menu.addAction(Text::tr("Make worksheets…"), &workspace,
                   [&workspace] {
                       raiseKeptDialog<WorksheetDialog>(workspace, [&] {
                           return new WorksheetDialog(&workspace);
                       }).propose(workspace.currentTab().bench().document());
                   })
        ->setObjectName("makeWorksheets");
    menu.addAction(Text::tr("Mark answers…"), &workspace,
                   [&workspace] {
                       raiseKeptDialog<GradeDialog>(workspace, [&] { return new GradeDialog(&workspace); });
                   })
        ->setObjectName("markAnswers");
}

} // namespace lab

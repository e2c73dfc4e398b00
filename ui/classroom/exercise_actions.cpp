#include "ui/classroom/class_menu.h"
#include "ui/classroom/exercises/grade_dialog.h"
#include "ui/classroom/exercises/trace_dialog.h"
#include "ui/classroom/exercises/worksheet_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"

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

void openTraceCheck(MainWindow &window)
{
    PuzzleTab &tab = window.currentTab();
    raiseKeptDialog<exercises::TraceDialog>(tab, [&] {
        auto *dialog = new exercises::TraceDialog(tab.bench(), &tab);
        QObject::connect(dialog, &exercises::TraceDialog::stepShown, &window,
                         [&window, &puzzle = tab.bench().puzzle()] { window.showTab(puzzle); });
        return dialog;
    });
}

} // namespace

void addExerciseActions(MainWindow &window, QMenu &menu)
{
    using namespace exercises;
    menu.addAction(Text::tr("Check my trace…"), &window, [&window] { openTraceCheck(window); })
        ->setObjectName("checkTrace");
    menu.addAction(Text::tr("Make worksheets…"), &window,
                   [&window] {
                       raiseKeptDialog<WorksheetDialog>(window, [&] {
                           return new WorksheetDialog(&window);
                       }).propose(window.currentTab().bench().document());
                   })
        ->setObjectName("makeWorksheets");
    menu.addAction(
            Text::tr("Mark answers…"), &window,
            [&window] { raiseKeptDialog<GradeDialog>(window, [&] { return new GradeDialog(&window); }); })
        ->setObjectName("markAnswers");
}

} // namespace lab

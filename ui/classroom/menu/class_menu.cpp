#include "ui/classroom/menu/class_menu.h"

#include <QMenu>

namespace lab {

void fillClassMenu(QMenu &menu, Workspace &workspace, Projector &projector, LessonDesk &lessons)
{
    menu.setObjectName("classMenu");
    addPredictActions(workspace, menu);
    menu.addSeparator();
    addExperimentActions(workspace, menu);
    menu.addSeparator();
    addPresentingActions(workspace, projector, lessons, menu);
    menu.addSeparator();
    addExerciseActions(workspace, menu);
}

} // namespace lab

#pragma once

class QMenu;

// The Class menu and its parts. The items act on the tab in front.
namespace lab {

class LessonDesk;
class Projector;
class Workspace;

void fillClassMenu(QMenu &menu, Workspace &workspace, Projector &projector, LessonDesk &lessons);

void addPredictActions(Workspace &workspace, QMenu &menu);
void addExperimentActions(Workspace &workspace, QMenu &menu);
void addPresentingActions(Workspace &workspace, Projector &projector, LessonDesk &lessons, QMenu &menu);
void addExerciseActions(Workspace &workspace, QMenu &menu);

} // namespace lab

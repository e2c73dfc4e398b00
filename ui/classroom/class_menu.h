#pragma once

class QMenu;

// The parts of the Class menu. Each adds its items, which act on the tab in front.
namespace lab {

class MainWindow;

void addPredictActions(MainWindow &window, QMenu &menu);
void addExperimentActions(MainWindow &window, QMenu &menu);
void addPresentingActions(MainWindow &window, QMenu &menu);
void addExerciseActions(MainWindow &window, QMenu &menu);

} // namespace lab

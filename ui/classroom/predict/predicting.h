#pragma once

namespace lab {

class PuzzleTab;

/// Asks that many questions about the run, from the step on show; 0 for all. May follow Workbench::restore at
/// once. While it lasts the workbench has a veil, and the questions and the score are its sentence.
void startPredicting(PuzzleTab &tab, int questions);

/// Ends the questions with the score so far. Does nothing if there are none.
/// Has the questions begin and end with the tab's mode Quiz.
void offerQuiz(PuzzleTab &tab);
void stopPredicting(PuzzleTab &tab);

} // namespace lab

#pragma once

#include "core/classroom/predict/question.h"

// The families of questions. Each `ask` is given a step that has a next one. Each `fault` is given a wrong
// answer, and says what is wrong with it; the sentence of the step that was taken is added to that.
namespace lab::predict {

std::optional<Question> askNextVisit(const Run &run, StepIndex at);
Judgement faultInVisit(const Run &run, const Question &question, const Choice &answer);

std::optional<Question> askNextMove(const Run &run, StepIndex at);
Judgement faultInMove(const Run &run, const Question &question, const Choice &answer);

/// The squares that a queen might go to at a step that places one or backtracks, and the question for them.
std::vector<Place> queenCandidates(const Moment &moment, const Step &decision);
QString queenQuestion(const Moment &moment, const Step &decision);
Judgement faultInQueen(const Moment &moment, const Step &decision, Place chosen);

std::optional<Question> askIfSafe(const Run &run, StepIndex at);
std::optional<Question> askIfOverBound(const Run &run, StepIndex at);
std::optional<Question> askIfAtLimit(const Run &run, StepIndex at);
std::optional<Question> askIfSeen(const Run &run, StepIndex at);

std::optional<Question> askIfCut(const Run &run, StepIndex at);
std::optional<Question> askValue(const Run &run, StepIndex at);
/// Why a game's search does what the question asked about, where the step's own sentence leaves that out.
QString gameReason(const Run &run, const Question &question);

/// A question about the step after `at`.
Question yesOrNo(StepIndex at, const QString &text, bool yes, std::optional<Place> subject);

/// Makes the right answer and a few of the others the choices, sorted by `before`.
void offer(Question &question, const Choice &right, std::vector<Choice> others,
           const std::function<bool(const Choice &, const Choice &)> &before);
bool byLabel(const Choice &a, const Choice &b);

} // namespace lab::predict

#pragma once

#include "core/classroom/predict/question.h"

namespace lab::predict {

/// Asks about an algorithm's steps. As it stands it asks the questions of the algorithm's family; one with
/// questions of its own overrides what differs, and is named in Algorithm::examiner.
class Examiner {
public:
    Examiner() = default;
    virtual ~Examiner() = default;
    Q_DISABLE_COPY_MOVE(Examiner)

    /// `at` is a step that has a next one.
    virtual std::optional<Question> ask(const Run &run, StepIndex at) const;

    // Where a search tries one move at a time. `decision` is the step that makes the next move or backtracks.
    virtual std::vector<Move> movesOnOffer(const Moment &moment, const Step &decision) const;
    virtual QString moveQuestion(const Moment &moment, const Step &decision) const;
    /// What is wrong with a move that has not been tried from here, and is not the next.
    virtual Judgement faultInMove(const Moment &moment, const Step &decision, Move chosen,
                                  const QString &label) const;
};

const Examiner &examinerOf(const Algorithm &algorithm);

/// A question about the step after `at`.
Question yesOrNo(const Run &run, StepIndex at, const QString &text, bool yes);

} // namespace lab::predict

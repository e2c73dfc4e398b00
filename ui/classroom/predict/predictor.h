#pragma once

#include "core/classroom/predict/question.h"
#include "ui/classroom/sliced_scan.h"

#include <QObject>

class QKeyEvent;

namespace lab {

class AnswerBar;
class PuzzleTab;
class Workbench;

/// Leads a student through a tab's run from question to question. The veil always ends at the next
/// question, so every way of moving through the run still works, and stops there.
class Predictor final : public QObject {
    Q_OBJECT

public:
    /// Made when it is first needed.
    static Predictor &of(PuzzleTab &tab);

    void start(int questions);
    void stop();
    bool isOn() const { return run_ != nullptr; }

protected:
    /// The answer keys come before the board's own, wherever the focus is.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Answered {
        predict::Question question;
        predict::Choice given;
        predict::Judgement judgement;
    };

    Predictor(PuzzleTab &tab, AnswerBar &bar);

    /// Null unless a question is on show.
    const predict::Question *asked() const;
    void lookAhead(StepIndex from);
    void goOn();
    void skip();
    void choose(std::size_t choice);
    void pointAt(const Target &target);
    void answer(const predict::Choice &given);
    void press(int key);
    void present();

    Workbench &bench_;
    AnswerBar &bar_;
    /// Null while nobody predicts.
    RunPtr run_;
    int questions_ = 0;
    predict::Scorecard score_;
    StepIndex limit_ = 0;
    std::optional<predict::Question> next_;
    /// Kept until the cursor moves.
    std::optional<Answered> answered_;
    SlicedScan scan_;
    /// Whether to go to the next question as soon as it is found.
    bool eager_ = false;
};

} // namespace lab

#pragma once

#include "core/classroom/predict/question.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace lab {

class ChoiceButton;

/// The bar under the board while a run is predicted: the score, a button for each choice, next and end.
class AnswerBar final : public QWidget {
    Q_OBJECT

public:
    AnswerBar();

    void showScore(const predict::Scorecard &score, int questions);
    void showQuestion(const predict::Question &question);
    /// Ticks what the search chose, and ticks or crosses the one given if that is another.
    void showAnswer(const predict::Question &question, const predict::Choice &given, predict::Mark mark);
    /// For the steps between two questions.
    void showNoQuestion();

signals:
    void chosen(std::size_t choice);
    void nextAsked();
    void skipAsked();
    void endAsked();

private:
    void showChoices(const std::vector<predict::Choice> &choices, bool asking);

    QLabel *score_;
    QHBoxLayout *choiceRow_;
    std::vector<ChoiceButton *> buttons_;
    QPushButton *next_;
    QPushButton *skip_;
};

} // namespace lab

#include "ui/classroom/predict/answer_bar.h"

#include "core/base/text.h"
#include "ui/paint/drawing.h"
#include "ui/paint/theme.h"
#include "ui/widgets/widgets.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPushButton>

namespace lab {

/// Painted by hand, so that a long name shrinks instead of widening the window, and its key stands apart
/// from an answer that is a digit too.
class ChoiceButton final : public QAbstractButton {
public:
    enum class Look : std::uint8_t { Open, Passed, Right, Wrong };

    explicit ChoiceButton(std::size_t index) : key_(QString::number(index + 1))
    {
        setObjectName("choice" + key_);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void setChoice(const predict::Choice &choice)
    {
        setAccessibleName(choice.label);
        setAccessibleDescription(choice.figures);
    }

    void setLook(Look look)
    {
        look_ = look;
        setEnabled(look == Look::Open);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal em = emOf(font());
        const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
        const bool lit = look_ == Look::Open ? underMouse() || hasFocus() : look_ != Look::Passed;
        painter.setPen(QPen(colour(), lit ? 2 : 1));
        painter.setBrush(theme().tint(colour(), lit ? 0.2 : 0.06));
        painter.drawRoundedRect(box, em * 0.4, em * 0.4);

        const QRectF corner = squareAround(box.topLeft() + QPointF(em * 0.6, em * 0.7), em * 0.5);
        if (look_ == Look::Open)
            drawFitted(painter, corner, key_, em * 0.8, theme().muted);
        else if (look_ == Look::Wrong)
            drawCross(painter, corner.center(), em * 0.25, colour());
        else if (look_ == Look::Right)
            drawTick(painter, corner.adjusted(em * 0.15, em * 0.2, -em * 0.1, -em * 0.2));

        QRectF line = box.adjusted(em, 2, -em * 0.4, -2);
        const QColor ink = look_ == Look::Passed ? theme().muted : theme().ink;
        if (!accessibleDescription().isEmpty()) {
            line.setHeight(line.height() / 2);
            drawFitted(painter, line.translated(0, line.height()).adjusted(-em * 0.6, 0, 0, 0),
                       accessibleDescription(), em, ink);
        }
        drawFitted(painter, line, accessibleName(), std::min(em * 1.3, line.height() * 0.85), ink, true);
    }

private:
    QColor colour() const
    {
        switch (look_) {
        case Look::Open: return theme().accent;
        case Look::Right: return theme().solution;
        case Look::Wrong: return theme().pruned;
        case Look::Passed: break;
        }
        return theme().line;
    }

    void drawTick(QPainter &painter, const QRectF &box) const
    {
        painter.setPen(roundPen(colour(), box.width() * 0.22));
        painter.drawPolyline(QPolygonF({{box.left(), box.center().y()},
                                        {box.left() + (box.width() * 0.35), box.bottom()},
                                        box.topRight()}));
    }

    QString key_;
    Look look_ = Look::Open;
};

namespace {

/// No wider than its word, to leave the room to the choices.
class NarrowButton final : public QPushButton {
public:
    NarrowButton(const char *name, const QString &text) : QPushButton(text)
    {
        setObjectName(name);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + fontMetrics().height(),
                QPushButton::sizeHint().height()};
    }
};

} // namespace

AnswerBar::AnswerBar()
    : score_(makePlainLabel()),
      choiceRow_(new QHBoxLayout),
      next_(new NarrowButton("nextQuestion", tr("Next"))),
      skip_(new NarrowButton("skipQuestions", tr("Skip")))
{
    setObjectName("answerBar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    score_->setObjectName("score");
    score_->setWordWrap(false);
    score_->setContentsMargins(0, 4, 4, 4);
    QPushButton *end = new NarrowButton("endPredicting", tr("End"));
    next_->setToolTip(tr("Go to the next question (Enter). Space plays the steps up to it."));
    skip_->setToolTip(tr("Leave out a twentieth of the run, without losing points."));
    end->setToolTip(tr("End the quiz, and see the score (Esc)."));

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 0, 2);
    row->setSpacing(4);
    row->addWidget(score_);
    row->addLayout(choiceRow_, 1);
    // Keeps the buttons on the right while there are no choices.
    choiceRow_->addStretch(0);
    for (QPushButton *button : {next_, skip_, end})
        row->addWidget(button);
    connect(next_, &QPushButton::clicked, this, &AnswerBar::nextAsked);
    connect(skip_, &QPushButton::clicked, this, &AnswerBar::skipAsked);
    connect(end, &QPushButton::clicked, this, &AnswerBar::endAsked);
}

void AnswerBar::showScore(const predict::Scorecard &score, int questions)
{
    const QString progress = questions > 0 ? fill(tr("%1 of %2 asked"), score.answered, questions)
                                           : fill(tr("%1 asked"), score.answered);
    score_->setText(progress + u'\n' + fill(tr("%1 right"), score.right));
}

void AnswerBar::showChoices(const std::vector<predict::Choice> &choices, bool asking)
{
    while (buttons_.size() < choices.size()) {
        const std::size_t index = buttons_.size();
        buttons_.push_back(new ChoiceButton(index));
        choiceRow_->insertWidget(toInt(index), buttons_.back(), 1);
        connect(buttons_.back(), &QAbstractButton::clicked, this, [this, index] { emit chosen(index); });
    }
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setVisible(index < choices.size());
        buttons_[index]->setLook(asking ? ChoiceButton::Look::Open : ChoiceButton::Look::Passed);
        if (index < choices.size())
            buttons_[index]->setChoice(choices[index]);
    }
    next_->setHidden(asking);
    skip_->setVisible(asking);
}

void AnswerBar::showQuestion(const predict::Question &question)
{
    showChoices(question.choices, true);
}

void AnswerBar::showAnswer(const predict::Question &question, const predict::Choice &given,
                           predict::Mark mark)
{
    showChoices(question.choices, false);
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
        if (question.choices[index].place == given.place && question.choices[index].value == given.value)
            buttons_[index]->setLook(mark == predict::Mark::Wrong ? ChoiceButton::Look::Wrong
                                                                  : ChoiceButton::Look::Right);
    }
    buttons_[question.right]->setLook(ChoiceButton::Look::Right);
}

void AnswerBar::showNoQuestion()
{
    showChoices({}, false);
}

} // namespace lab

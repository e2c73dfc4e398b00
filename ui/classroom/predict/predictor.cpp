#include "ui/classroom/predict/predictor.h"

#include "ui/classroom/predict/answer_bar.h"
#include "ui/classroom/predict/predicting.h"
#include "ui/widgets/key_cursor.h"
#include "ui/workspace/board_column.h"
#include "ui/workspace/puzzle_tab.h"

#include <QApplication>
#include <QKeyEvent>

namespace lab {

void startPredicting(PuzzleTab &tab, int questions)
{
    Predictor::of(tab).start(questions);
}

void offerQuiz(PuzzleTab &tab)
{
    QObject::connect(&tab.bench().mode(), &BenchMode::activityChanged, &tab, [&tab] {
        if (tab.bench().mode().activity() != Activity::Quiz)
            stopPredicting(tab);
        else if (!Predictor::of(tab).isOn())
            startPredicting(tab, 0);
    });
}

void stopPredicting(PuzzleTab &tab)
{
    if (tab.bench().mode().veil())
        Predictor::of(tab).stop();
}

Predictor &Predictor::of(PuzzleTab &tab)
{
    if (auto *known = tab.findChild<Predictor *>())
        return *known;
    auto *bar = new AnswerBar;
    bar->hide();
    tab.boardColumn().addBar(bar);
    return *new Predictor(tab, *bar);
}

Predictor::Predictor(PuzzleTab &tab, AnswerBar &bar) : QObject(&bar), bench_(tab.bench()), bar_(bar)
{
    connect(&bar, &AnswerBar::chosen, this, &Predictor::choose);
    connect(&bar, &AnswerBar::nextAsked, this, &Predictor::goOn);
    connect(&bar, &AnswerBar::skipAsked, this, &Predictor::skip);
    connect(&bar, &AnswerBar::endAsked, this, &Predictor::stop);
    connect(&bench_, &Workbench::stopAsked, this, &Predictor::stop);
    connect(&bench_.mode(), &BenchMode::picked, this, &Predictor::pointAt);
    connect(&bench_, &Workbench::stepped, this, [this] {
        answered_.reset();
        present();
    });
    connect(&bench_.mode(), &BenchMode::heldBack, this, [this] {
        // Play starts its clock only after its first step, and would run over the score.
        QTimer::singleShot(0, &bench_.player(), &Player::pause);
        goOn();
    });
    connect(&bench_.search(), &LiveSearch::changed, this, [this] {
        if (run_ != bench_.player().run())
            stop();
    });
}

void Predictor::start(int questions)
{
    stop();
    if (!bench_.algorithm().hasSteps()) {
        bench_.mode().setActivity(Activity::Watch);
        bench_.commentary().say(tr("This solver records no steps. Choose another algorithm for a quiz."));
        return;
    }
    Player &player = bench_.player();
    const bool atEnd = player.run()->outcome() && bench_.search().intendedStep() >= player.lastStep();
    player.seek(atEnd ? 0 : player.cursor());
    run_ = player.run();
    bench_.mode().setActivity(Activity::Quiz);
    questions_ = questions;
    score_ = {};
    eager_ = true;
    bar_.show();
    qApp->installEventFilter(this);
    lookAhead(bench_.search().intendedStep());
}

void Predictor::stop()
{
    if (!std::exchange(run_, nullptr))
        return;
    scan_.cancel();
    next_.reset();
    answered_.reset();
    qApp->removeEventFilter(this);
    bar_.hide();
    bench_.player().pause();
    bench_.mode().setVeil(std::nullopt);
    if (bench_.mode().activity() == Activity::Quiz)
        bench_.mode().setActivity(Activity::Watch);
    if (score_.answered > 0)
        bench_.commentary().say(score_.sentence());
}

const predict::Question *Predictor::asked() const
{
    return next_ && !answered_ && next_->at == bench_.player().cursor() ? &*next_ : nullptr;
}

void Predictor::lookAhead(StepIndex from)
{
    next_.reset();
    limit_ = from;
    present();
    if (questions_ > 0 && score_.answered == questions_)
        return;
    const auto found = [this](std::optional<StepIndex> step) {
        next_ = step ? predict::questionAt(*run_, *step) : std::nullopt;
        limit_ = step.value_or(limit_);
        eager_ ? goOn() : present();
    };
    scan_.start(run_, predict::scanForQuestion(*run_, from), found,
                [this](StepIndex /*step*/) { present(); });
}

void Predictor::goOn()
{
    if (!run_)
        return;
    answered_.reset();
    eager_ = scan_.isRunning();
    if (next_ || eager_) {
        present();
        if (next_) {
            bench_.player().seek(next_->at);
            // The first step that a run shows is not announced as a step.
            present();
        }
        return;
    }
    const bool askedAll = questions_ > 0 && score_.answered == questions_;
    stop();
    if (score_.answered == 0) {
        bench_.commentary().say(tr("No question is left from this step on."));
    } else if (!askedAll) {
        bench_.toEnd();
        bench_.commentary().say(score_.sentence() + u' ' + bench_.commentary().sentence());
    }
}

void Predictor::skip()
{
    if (const predict::Question *question = asked()) {
        eager_ = true;
        lookAhead(std::max(question->reveal, question->at + (bench_.player().lastStep() / 20)));
    }
}

void Predictor::choose(std::size_t choice)
{
    if (const predict::Question *question = asked(); question != nullptr && choice < question->choices.size())
        answer(question->choices[choice]);
}

void Predictor::pointAt(const Target &target)
{
    const predict::Question *question = asked();
    if (const auto given = question != nullptr ? predict::choiceOf(*run_, *question, target) : std::nullopt)
        answer(*given);
}

void Predictor::answer(const predict::Choice &given)
{
    Answered done{*asked(), given, predict::judge(*run_, *asked(), given)};
    score_.add(done.judgement.mark);
    next_.reset();
    limit_ = done.question.reveal;
    present();
    bench_.player().seek(limit_);
    answered_ = std::move(done);
    lookAhead(limit_);
}

void Predictor::present()
{
    if (!run_)
        return;
    Veil veil{limit_};
    if (answered_) {
        veil.prompt = answered_->judgement.text;
        bar_.showAnswer(answered_->question, answered_->given, answered_->judgement.mark);
    } else if (const predict::Question *question = asked()) {
        veil = {limit_, question->text, question->subject, question->valued};
        bar_.showQuestion(*question);
    } else {
        veil.prompt = eager_ && scan_.isRunning() ? tr("Looking for the next question…") : QString();
        bar_.showNoQuestion();
    }
    bar_.showScore(score_, questions_);
    bench_.mode().setVeil(veil);
}

void Predictor::press(int key)
{
    const predict::Question *question = asked();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        goOn();
    else if (key <= Qt::Key_9)
        choose(toSize(key - Qt::Key_1));
    else if (question != nullptr && question->kind == predict::Question::Kind::YesOrNo)
        choose(key == Qt::Key_Y ? 0 : 1);
}

bool Predictor::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (widget == nullptr || !bar_.isVisible() || widget->window() != bar_.window() ||
        widget->testAttribute(Qt::WA_InputMethodEnabled) || widget->inherits("QMenuBar"))
        return false;
    const auto &stroke = static_cast<const QKeyEvent &>(*event);
    const int key = stroke.key();
    const bool points = asked() != nullptr && KeyCursor::isShownOn(*widget);
    const bool answers = (key >= Qt::Key_1 && key <= Qt::Key_9) || key == Qt::Key_Y || key == Qt::Key_N ||
                         ((key == Qt::Key_Return || key == Qt::Key_Enter) && !points);
    if (!answers || stroke.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !stroke.isAutoRepeat())
        press(key);
    return true;
}

} // namespace lab

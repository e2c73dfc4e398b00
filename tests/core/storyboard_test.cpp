#include "core/classroom/storyboard.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace lab::test {

class StoryboardTest : public QObject {
    Q_OBJECT

    static Result<Storyboard> storyboard(const Run &run, const QString &text)
    {
        return parseFrameChoice(text).and_then(
            [&](const FrameChoice &choice) { return storyboardOf(run, choice); });
    }

    static QList<StepIndex> stepsOf(const Run &run, const QString &text)
    {
        QList<StepIndex> steps;
        const Storyboard board = storyboard(run, text).value_or(Storyboard());
        std::ranges::transform(board.shots, std::back_inserter(steps), &Shot::step);
        return steps;
    }

    RunPtr knight_ = record(jobOf(setupOf("knight", {{"from", "e6"}, {"to", "c2"}}), "bfs"));

private slots:
    void ranges()
    {
        QCOMPARE(stepsOf(*knight_, "3..6"), (QList{3, 4, 5, 6}));
        QCOMPARE(stepsOf(*knight_, "..1"), (QList{0, 1}));
        QCOMPARE(stepsOf(*knight_, "113.."), (QList{113, 114}));
        QCOMPARE(stepsOf(*knight_, "7..7:visits"), QList{7});
        QCOMPARE(stepsOf(*knight_, "ALL").size(), 115);
        QCOMPARE(parseFrameChoice("all:250ms").value_or(FrameChoice()).pace.count(), 250);
    }

    void visitsAreThoseInsideTheRange()
    {
        for (StepIndex from = 0; from < 25; ++from) {
            const StepIndex to = (from * 4) + 1;
            QList<StepIndex> expected;
            for (StepIndex step = from; step <= to; ++step) {
                if (step == from || step == to || effectOf(knight_->timeline().event(step)) == Effect::Visit)
                    expected.append(step);
            }
            QCOMPARE(stepsOf(*knight_, QString("%1..%2:visits").arg(from).arg(to)), expected);
        }
    }

    void theSolutionMoveByMove()
    {
        const std::vector<Shot> shots = storyboard(*knight_, "solution").value_or(Storyboard()).shots;
        QVERIFY((shots == std::vector<Shot>{{114, 0}, {114, 1}, {114, 2}}));
        QCOMPARE(sentenceOf(*knight_, shots[1]), "The solution, move 1 of 2: d4.");
        QCOMPARE(positionOf(*knight_, shots[1]), "move 1 of 2");
        const RunPtr none = record(jobOf(setupOf("queens", {{"size", "3"}}), "backtracking"));
        LAB_VERIFY_CONTAINS(errorOf(storyboard(*none, "solution")), "no solution");
    }

    void aLongRunIsThinnedEvenlyOrRefused()
    {
        const RunPtr run = record(jobOf(setupOf("queens", {{"size", "8"}, {"task", "all"}}), "backtracking"));
        LAB_VERIFY_CONTAINS(errorOf(storyboard(*run, "0..2000")), "the limit is");
        QCOMPARE(stepsOf(*run, "0..1999").size(), 2000);
        const QList<StepIndex> steps = stepsOf(*run, "all:thin");
        const StepIndex last = run->timeline().size() - 1;
        QCOMPARE(steps.size(), 300);
        QCOMPARE(steps.first(), 0);
        QCOMPARE(steps.last(), last);
        for (qsizetype frame = 1; frame < steps.size(); ++frame)
            QVERIFY(std::abs(steps[frame] - steps[frame - 1] - (last / 299)) <= 1);
        LAB_VERIFY_CONTAINS(storyboard(*run, "all:thin")->thinningNote(), "300 are kept");
        QCOMPARE(storyboard(*knight_, "all:thin")->thinningNote(), "");
    }

    void badChoices()
    {
        for (const auto &[text, message] :
             {std::pair("", "not a range"), std::pair("3-9", "\"3-9\" is not a range"),
              std::pair("0..99999999999", "not a range"), std::pair("9..3", "9, comes after the last, 3"),
              std::pair("0..115", "no step 115: the last is 114"), std::pair("200..", "no step 200"),
              std::pair("all:fast", "\"fast\" does not fit"), std::pair("solution:visits", "does not fit"),
              std::pair("all:5ms", "too small")})
            LAB_VERIFY_CONTAINS(errorOf(storyboard(*knight_, text)), message);
    }
};

const bool storyboardTestAdded = addSuite<StoryboardTest>(__FILE__);

} // namespace lab::test

#include "storyboard_test.moc"

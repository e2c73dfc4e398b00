#include "core/model/hand.h"
#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace lab::test {

class HandTest : public QObject {
    Q_OBJECT

    static Result<Hand::Line> playedByName(Hand &hand, const QString &names)
    {
        Result<Hand::Line> line = Hand::Line();
        for (const QString &name : names.split(u' ')) {
            const std::vector<Hand::Choice> choices = hand.positionAfter(*line).choices;
            const auto choice = std::ranges::find(choices, name, &Hand::Choice::name);
            if (choice == choices.end())
                return failure(name + " is not offered");
            line = hand.played(*line, choice->move);
        }
        return line;
    }

    static QString reviewOf(const SetupPtr &setup, const QString &algorithm, const QString &moves)
    {
        const std::unique_ptr<Hand> hand = setup->byHand();
        const Result<Hand::Line> line = playedByName(*hand, moves);
        if (!line || !hand->positionAfter(*line).isOver)
            return "unfinished " + errorOf(line);
        return hand->review(*line, jobOf(setup, algorithm), {}).sentence;
    }

    static Result<Hand::Line> finished(Hand &hand, const Hand::Line &line)
    {
        const Supervisor supervisor;
        Budget budget({.nodes = 200'000}, supervisor);
        return hand.finished(line, budget);
    }

private slots:
    void aWinIsSetAgainstTheBest()
    {
        const SetupPtr knight = setupOf("knight", {{"from", "a1"}, {"to", "d4"}});
        QCOMPARE(reviewOf(knight, "bfs", "b3 c5 e6 d4"),
                 "You took 4 moves. Watch Breadth-first (BFS) find 2.");
        QCOMPARE(reviewOf(knight, "bfs", "c2 d4"), "You took 2 moves. No way is better.");
        const SetupPtr roads = setupOf(
            "graph",
            {{"dot", "graph { a -- b [weight=9]; a -- c; c -- b [weight=2] }"}, {"from", "a"}, {"to", "b"}});
        // Breadth-first search would find the same dear road, so it is not the one to watch.
        QCOMPARE(reviewOf(roads, "bfs", "b"), "Your path costs 9. Watch A* find one that costs 3.");
    }

    void aMoveAgainstTheRulesIsRefused()
    {
        const SetupPtr setup = setupOf("knight", {{"from", "a1"}, {"to", "d4"}, {"blocked", "c2"}});
        const std::unique_ptr<Hand> hand = setup->byHand();
        QCOMPARE(errorOf(playedByName(*hand, "c2")), ": c2 is not offered");
        const Move b3 = playedByName(*hand, "b3")->front();
        LAB_VERIFY_CONTAINS(errorOf(hand->played({b3}, b3)), "No move leads from b3 to b3.");
    }

    void everyOpeningExampleCanBeFinishedAlsoAfterAnotherFirstMove()
    {
        int tried = 0;
        for (const Puzzle *puzzle : puzzles()) {
            const Document document = openingExample(*puzzle);
            const std::unique_ptr<Hand> hand = document.setup->byHand();
            if (!hand)
                continue;
            ++tried;
            QVERIFY(hand->rule().endsWith(u'.') && !hand->positionAfter({}).isOver);
            const Result<Hand::Line> best = finished(*hand, {});
            QVERIFY2(best && hand->positionAfter(*best).isOver && hand->wins(*best), puzzle->name);
            const Hand::Review review = hand->review(*best, jobOf(document.setup, document.algorithm), {});
            QVERIFY2(review.sentence.endsWith(u'.') && findAlgorithm(*document.setup, review.algorithm),
                     puzzle->name);

            const std::vector<Hand::Choice> choices = hand->positionAfter({}).choices;
            if (choices.empty())
                continue;
            const Hand::Line begun = hand->played({}, choices.back().move).value();
            const Result<Hand::Line> ended = finished(*hand, begun);
            QVERIFY2(ended && std::equal(begun.begin(), begun.end(), ended->begin()), puzzle->name);
            QVERIFY2(hand->positionAfter(*ended).isOver, puzzle->name);
        }
        QVERIFY(tried >= 7);
    }

    void anUnsolvablePuzzleSaysSo()
    {
        const SetupPtr queens = setupOf("queens", {{"size", "3"}});
        LAB_VERIFY_CONTAINS(errorOf(finished(*queens->byHand(), {})), "no solution");
    }
};

const bool handTestAdded = addSuite<HandTest>(__FILE__);

} // namespace lab::test

#include "hand_test.moc"

#include "core/base/random.h"
#include "core/io/lab_file.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace lab::test {

class CheapestPathTest : public QObject {
    Q_OBJECT

    static Assignments graphOf(const QString &statements)
    {
        return {{"dot", "graph { " + statements + " }"}, {"from", "S"}, {"to", "G"}};
    }

    /// The way over A costs 2 and the direct one 3, each followed by `exponent`.
    static QString besideAHugeCost(const QString &exponent)
    {
        return QString("S -- G [weight=\"3%1\"]; S -- A -- G [weight=\"1%1\"]; G -- Z [weight=1000000000000]")
            .arg(exponent);
    }

private slots:
    void anOverestimateIsNamed()
    {
        const Assignments graph =
            graphOf("A [h=9]; S -- G [weight=5]; S -- A [weight=1]; A -- G [weight=1.5]");
        for (const char *algorithm : {"astar", "idastar", "branch-and-bound"})
            QCOMPARE(
                solve("graph", graph, algorithm).answer.remark,
                "A cheaper path exists, at cost 2.5. At A the estimate is 9, but the true distance is 1.5.");
        QCOMPARE(solve("graph", graph, "greedy").answer.remark, "A cheaper path exists, at cost 2.5.");
        QCOMPARE(solve("graph", graph, "ucs").answer.remark, "");
    }

    void theRemarkComesJustWhenThePathIsDearer()
    {
        Random random(12);
        int dearer = 0;
        for (int round = 0; round < 100; ++round) {
            QString statements = "S -- G [weight=15];";
            const QString names = "SABCDG";
            for (const QChar name : names.chopped(1))
                statements += fill(QStringLiteral("%1 [h=%2];"), name, random.below(15));
            for (int edge = 0; edge < 8; ++edge)
                statements += fill(QStringLiteral("%1 -- %2 [weight=%3];"), names[random.below(6)],
                                   names[random.below(6)], 1 + random.below(6));
            const Solved found = solve("graph", graphOf(statements), "astar");
            const bool isDearer = found.value > solve("graph", graphOf(statements), "bidirectional").value;
            QCOMPARE(found.answer.remark.contains("but the true distance is"), isDearer);
            dearer += isDearer ? 1 : 0;
        }
        QVERIFY(dearer > 0);
    }

    void theKnightsFormulaIsHeldToTheSame()
    {
        const Solved found =
            solve("knight", {{"from", "a1"}, {"to", "h1"}, {"formula", "99*dx*dy"}}, "astar");
        QCOMPARE(found.value, 7);
        LAB_VERIFY_CONTAINS(found.answer.remark, "A cheaper path exists, at cost 5. At b3");
    }

    void aHugeCostLeavesTheSmallOnesExact()
    {
        for (const char *exponent : {"e-3", "e-6"}) {
            const Solved found = solve("graph", graphOf(besideAHugeCost(exponent)), "fast");
            QCOMPARE(found.moves, (QStringList{"A", "G"}));
            QCOMPARE(found.value, (QString("2") + exponent).toDouble());
            QCOMPARE(found.answer.remark, "");
        }
    }

    void largeCostsTieExactlyBesideSmallOnes()
    {
        const SetupPtr setup =
            setupOf("graph", graphOf("S -- A [weight=100000000000.1]; A -- G [weight=0.000001]"));
        QCOMPARE(solve(setup, "ucs").answer.cost, 100'000'000'000'100'001);
    }

    void costsThatCannotBeAddedAreRefused()
    {
        const QTemporaryDir folder;
        const auto errorWith = [&](const QString &statements) {
            putFile(folder.filePath("g.dot"), ("graph { " + statements + " }").toUtf8());
            return errorOf(trySetup("graph", {{"file", folder.filePath("g.dot")}}));
        };
        LAB_VERIFY_CONTAINS(errorWith(besideAHugeCost("e-8")), "is too fine to be added exactly");
        QCOMPARE(errorWith("S -- A [weight=1.4142135623730951]; A -- G [weight=98765.43209876543]"), "");
    }

    void aStoredGraphWithSuchCostsStillOpens()
    {
        const Lab lab{{{{setupOf("graph", graphOf(besideAHugeCost("e-8"))), "ucs"}}}};
        const Result<Lab> opened = parseLab(labText(lab));
        QCOMPARE(errorOf(opened), "");
        LAB_VERIFY_CONTAINS(solve(opened->pages.front().document.setup, "ucs").answer.remark,
                            "may not be the cheapest");
    }
};

const bool cheapestPathTestAdded = addSuite<CheapestPathTest>(__FILE__);

} // namespace lab::test

#include "cheapest_path_test.moc"

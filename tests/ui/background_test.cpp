#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

namespace lab::test {

class BackgroundTest : public QObject {
    Q_OBJECT

    /// Whether a search makes no report in a time that would hold several.
    static bool restsAWhile(Workbench &bench)
    {
        const std::uint64_t visited = bench.runner().run()->progress().counts.visited;
        QTest::qWait(300);
        return visited > 0 && bench.runner().run()->progress().counts.visited == visited;
    }

    static Workbench &startLargeSearch(Driver &lab, const QString &puzzle, const Assignments &options,
                                       const QString &algorithm)
    {
        lab.window.tabs().open(*findPuzzle(puzzle));
        lab.bench().restore({setupOf(puzzle, options), algorithm}, 1234);
        return lab.bench();
    }

private slots:
    void aSearchWaitsWhileItsTabIsBehind_data()
    {
        QTest::addColumn<QString>("algorithm");
        QTest::newRow("recorded") << "backtracking";
        QTest::newRow("on every core") << "fast";
    }

    void aSearchWaitsWhileItsTabIsBehind()
    {
        QFETCH(const QString, algorithm);
        Driver lab("queens");
        Workbench &queens = startLargeSearch(lab, "queens", {{"size", "20"}, {"task", "all"}}, algorithm);
        const RunPtr run = queens.runner().run();
        lab.turnTo("graph");
        QVERIFY(eventually([&] { return restsAWhile(queens); }));
        const std::uint64_t visited = run->progress().counts.visited;
        lab.window.tabs().open(queens.puzzle());
        QVERIFY(eventually([&] { return run->progress().counts.visited > visited; }));
        QVERIFY(queens.runner().run() == run && queens.runner().isRunning());
    }

    void onlyTheLastLargeSearchKeepsItsMemory()
    {
        Driver lab("queens");
        Workbench &queens =
            startLargeSearch(lab, "queens", {{"size", "20"}, {"task", "all"}}, "backtracking");
        QVERIFY(eventually([&] { return queens.search().isLarge(); }));
        const std::weak_ptr<const Run> first = queens.runner().run();
        Workbench &kalah = startLargeSearch(lab, "kalah", {{"depth", "30"}}, "minimax");
        QVERIFY(eventually([&] { return kalah.search().isLarge(); }));
        const RunPtr second = kalah.runner().run();
        QVERIFY(!first.expired());

        lab.turnTo("graph");
        QVERIFY(eventually([&] { return first.expired(); }));
        QVERIFY(kalah.runner().run() == second);
        lab.window.tabs().open(queens.puzzle());
        QVERIFY(eventually([&] { return lab.cursor() == 1234; }));
        QVERIFY(queens.runner().isRunning());
    }
};

const bool backgroundTestAdded = addSuite<BackgroundTest>(__FILE__);

} // namespace lab::test

#include "background_test.moc"

#include "core/base/text.h"
#include "core/puzzles/queens/construction.h"
#include "core/puzzles/queens/symmetry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <set>

namespace lab::test {
namespace {

Solved countQueens(int size, const QString &algorithm, Assignments options = {})
{
    options.push_back({"size", QString::number(size)});
    options.push_back({"task", "all"});
    return solve("queens", options, algorithm);
}

/// Empty if the algorithm finds a true solution that keeps the given queens.
QString faultInFirstQueens(const Assignments &options, const QString &algorithm)
{
    const SetupPtr setup = setupOf("queens", options);
    const Solved solved = solve(setup, algorithm);
    return solved.status == Status::Solved ? faultInSolution(*setup, solved.answer)
                                           : statusField(solved.status);
}

QString faultInQueenFiles(const QueenFiles &files)
{
    return faultInSolution(*setupOf("queens", {{"size", QString::number(files.size())}}),
                           queensAnswer(files));
}

} // namespace

class QueensTest : public QObject {
    Q_OBJECT

private slots:
    void countsAreTheKnownOnes()
    {
        // OEIS A000170 and A002562.
        const QList<int> all{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712};
        const QList<int> fundamental{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233};
        const QList<std::pair<QString, int>> reach{{"brute-force", 5},      {"permutations", 7},
                                                   {"backtracking", 9},     {"bitmask", 9},
                                                   {"forward-checking", 9}, {"fast", 13}};
        for (const auto &[algorithm, largest] : reach) {
            for (int size = 1; size <= largest; ++size) {
                const Solved counted = countQueens(size, algorithm);
                QCOMPARE(counted.figure("solutions"), QString::number(all[size - 1]));
                QCOMPARE(counted.figure("fundamental"), QString::number(fundamental[size - 1]));
                QCOMPARE(counted.status, all[size - 1] > 0 ? Status::Solved : Status::NoSolution);
            }
        }
    }

    void backtrackingOnEight()
    {
        const Counts all = countQueens(8, "backtracking").counts;
        QCOMPARE(all.generated, 15'720U);
        QCOMPARE(all.visited, 2057U);
        QCOMPARE(all.expanded, 1965U);
        const Solved first = solve("queens", {{"size", "8"}}, "backtracking");
        QCOMPARE(first.moves.join(u' '), "a1 e2 h3 f4 c5 g6 b7 d8");
        QCOMPARE(first.counts.generated, 876U);

        const Counts masked = countQueens(8, "bitmask").counts;
        QCOMPARE(masked.visited, all.visited);
        QCOMPARE(masked.generated, all.visited - 1);
        QCOMPARE(masked.pruned, 0U);
    }

    void exhaustiveSearchesTestEveryCandidate()
    {
        QCOMPARE(countQueens(4, "brute-force").figure("candidates"), "1820");
        QCOMPARE(countQueens(5, "brute-force").figure("candidates"), "53130");
        QCOMPARE(countQueens(8, "permutations").figure("candidates"), "40320");
    }

    void aRejectionNamesItsAttacker()
    {
        const RunPtr run = record(jobOf(setupOf("queens", {{"size", "4"}}), "backtracking"));
        QStringList rejections;
        for (StepIndex index = 0; index < run->timeline().size(); ++index) {
            if (run->timeline().event(index) == Event::Rejected)
                rejections << Moment(*run, index).sentence();
        }
        QCOMPARE(rejections.value(0), "The queen on a1 attacks a2 along the column, so skip it.");
        QCOMPARE(rejections.value(1), "The queen on a1 attacks b2 along the diagonal, so skip it.");
        QCOMPARE(rejections.value(3), "The queen on c2 attacks b3 along the diagonal, so skip it.");
    }

    void givenQueensAreKeptByEveryAlgorithm()
    {
        const Assignments given{{"size", "6"}, {"placed", "f3 c5"}};
        for (const Algorithm &algorithm : fittingAlgorithms(*setupOf("queens", given)))
            QCOMPARE(faultInFirstQueens(given, algorithm.name), "");
        for (const char *algorithm :
             {"brute-force", "permutations", "backtracking", "bitmask", "forward-checking", "fast"})
            QCOMPARE(solve("queens", {{"size", "4"}, {"placed", "a1"}}, algorithm).status,
                     Status::NoSolution);
        QCOMPARE(faultInFirstQueens({{"size", "4"}, {"placed", "b1 d2 a3 c4"}}, "fast"), "");
        QCOMPARE(countQueens(4, "fast", {{"placed", "b1 d2 a3 c4"}}).figure("solutions"), "1");
    }

    void theCountsAroundAGivenQueenAddUp()
    {
        for (const int rank : {0, 4, 9}) {
            int total = 0;
            for (int file = 0; file < 10; ++file) {
                const Assignments given{{"placed", squareName({file, rank})}};
                const Solved counted = countQueens(10, "fast", given);
                QCOMPARE(counted.figure("solutions"), countQueens(10, "bitmask", given).figure("solutions"));
                QCOMPARE(counted.answer.figures.size(), 1U);
                total += counted.figure("solutions").toInt();
            }
            QCOMPARE(total, 724);
        }
    }

    void theCountReachesTheEdgeOfItsWidestBoard()
    {
        const QueenFiles files = constructQueens(QueensSetup::largestCountedSize);
        std::vector<Square> given;
        for (int rank = 14; rank < toInt(files.size()); ++rank)
            given.push_back({files[toSize(rank)], rank});
        const Assignments options{{"placed", squareNames(given)}};
        const Solved counted = countQueens(toInt(files.size()), "fast", options);
        QCOMPARE(counted.status, Status::Solved);
        QCOMPARE(counted.figure("solutions"),
                 countQueens(toInt(files.size()), "forward-checking", options).figure("solutions"));
    }

    void constructionFitsEverySize()
    {
        for (int size = 1; size <= 200; ++size) {
            QCOMPARE(queensObstacle(size).isEmpty(), size != 2 && size != 3);
            if (queensObstacle(size).isEmpty())
                QCOMPARE(faultInQueenFiles(constructQueens(size)), "");
        }
        for (const char *algorithm : {"construction", "fast"}) {
            QCOMPARE(faultInFirstQueens({{"size", "10000"}}, algorithm), "");
            const Solved three = solve("queens", {{"size", "3"}}, algorithm);
            QCOMPARE(three.status, Status::NoSolution);
            QCOMPARE(three.answer.reason, "A 3×3 board has no room for 3 queens.");
        }
    }

    void largeBoardsAreCompleted()
    {
        for (const char *size : {"40", "100", "1000"})
            QCOMPARE(faultInFirstQueens({{"size", size}, {"placed", "c6 h4 z30"}}, "fast"), "");
        const Solved cut =
            solve("queens", {{"size", "1000"}, {"placed", "c6"}, {"max-nodes", "1500"}}, "fast");
        QCOMPARE(cut.stopReason, StopReason::Nodes);
        QCOMPARE(cut.counts.visited, 1500U);
    }

    void localSearchIsSeededAndProvesNothing()
    {
        const auto withSeed = [](const char *seed) {
            return solve("queens", {{"size", "30"}, {"seed", seed}}, "min-conflicts").moves;
        };
        QCOMPARE(withSeed("7").size(), 30);
        QCOMPARE(withSeed("7"), withSeed("7"));
        QVERIFY(withSeed("7") != withSeed("8"));
        const Solved hopeless = solve("queens", {{"size", "4"}, {"placed", "a1"}}, "min-conflicts");
        QCOMPARE(hopeless.status, Status::Stopped);
        QCOMPARE(hopeless.stopReason, StopReason::GaveUp);
    }

    void countDoesNotDependOnThreads()
    {
        const Solved alone = countQueens(12, "fast", {{"threads", "1"}});
        const QString enough = QString::number(alone.counts.visited);
        const QString tooFew = QString::number(alone.counts.visited - 1);
        for (const char *threads : {"2", "7"}) {
            const Solved shared = countQueens(12, "fast", {{"threads", threads}});
            QCOMPARE(shared.figure("solutions"), "14200");
            QCOMPARE(shared.figure("fundamental"), "1787");
            QCOMPARE(shared.counts, alone.counts);
            QCOMPARE(countQueens(12, "fast", {{"threads", threads}, {"max-nodes", enough}}).status,
                     Status::Solved);
            const Solved cut = countQueens(12, "fast", {{"threads", threads}, {"max-nodes", tooFew}});
            QCOMPARE(cut.status, Status::Stopped);
            QCOMPARE(cut.counts.visited, alone.counts.visited - 1);
        }
    }

    void aLongCountReportsItsShareAndStops()
    {
        Supervisor supervisor;
        double share = 0;
        supervisor.onProgress = [&share, stop = supervisor.stop](const Progress &progress) {
            share = progress.fraction.value_or(0);
            if (share > 0)
                stop.raise();
        };
        const SetupPtr setup = setupOf("queens", {{"size", "18"}, {"task", "all"}, {"threads", "3"}});
        const Outcome outcome = execute(jobOf(setup, "fast"), supervisor);
        QCOMPARE(outcome.stopReason, StopReason::Request);
        QVERIFY(!outcome.answer.solved);
        QVERIFY(share > 0 && share < 1);
    }

    void galleryGroupsBySymmetry()
    {
        const SolutionGallery eight = solutionGallery(8, 12);
        QVERIFY(eight.complete);
        std::multiset<std::size_t> sizes;
        std::set<QueenFiles> solutions;
        for (const std::vector<QueenFiles> &group : eight.groups) {
            sizes.insert(group.size());
            solutions.insert(group.begin(), group.end());
            for (const QueenFiles &files : group) {
                QCOMPARE(faultInQueenFiles(files), "");
                QCOMPARE(symmetricImages(files), group);
                QCOMPARE(isFundamental(files), files == group.front());
            }
        }
        QCOMPARE(solutions.size(), 92U);
        QCOMPARE(sizes.count(8), 11U);
        QCOMPARE(sizes.count(4), 1U);
        QCOMPARE(eight.groups.front().front(), QueenFiles({0, 4, 7, 5, 2, 6, 1, 3}));
    }

    void galleryAdmitsWhatItLeavesOut()
    {
        const SolutionGallery some = solutionGallery(8, 11);
        QCOMPARE(some.groups.size(), 11U);
        QVERIFY(!some.complete);
        const SolutionGallery none = solutionGallery(3, 11);
        QVERIFY(none.groups.empty() && none.complete);
        const StopFlag stop;
        stop.raise();
        QVERIFY(!solutionGallery(8, 100, stop).complete);
    }

    void badSetupsNameTheirCause()
    {
        const auto refusal = [](const Assignments &options) { return errorOf(trySetup("queens", options)); };
        QCOMPARE(refusal({{"placed", "a1 c3"}}),
                 "placed: The queens on a1 and c3 attack each other along the diagonal.");
        LAB_VERIFY_CONTAINS(refusal({{"placed", "a1 h1"}}), "along the row");
        LAB_VERIFY_CONTAINS(refusal({{"placed", "i9"}}), "i9");
        LAB_VERIFY_CONTAINS(refusal({{"size", "0"}}), "size: ");
        LAB_VERIFY_CONTAINS(refusal({{"size", "10001"}}), "size: ");
        LAB_VERIFY_CONTAINS(refusal({{"size", "33"}, {"task", "all"}}), "the limit is 32");
        const auto objection = [](const Assignments &options, const char *algorithm) {
            return errorOf(findAlgorithm(*setupOf("queens", options), algorithm));
        };
        LAB_VERIFY_CONTAINS(objection({{"task", "all"}}, "min-conflicts"), "one solution, not all");
        LAB_VERIFY_CONTAINS(objection({{"placed", "a1"}}, "construction"), "cannot keep given queens");
        LAB_VERIFY_CONTAINS(objection({{"size", "100"}}, "bitmask"), "masks hold a size of at most");
    }
};

const bool queensTestAdded = addSuite<QueensTest>(__FILE__);

} // namespace lab::test

#include "queens_test.moc"

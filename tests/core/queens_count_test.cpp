#include "core/base/random.h"
#include "core/base/text.h"
#include "core/puzzles/queens/construction.h"
#include "core/puzzles/queens/fast_count.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace lab::test {
namespace {

SetupPtr queensCountSetup(int size, const std::vector<Square> &given = {}, int threads = 1)
{
    Assignments options{
        {"size", QString::number(size)}, {"task", "all"}, {"threads", QString::number(threads)}};
    if (!given.empty())
        options.push_back({"placed", squareNames(given)});
    return setupOf("queens", options);
}

struct FastQueensCount {
    QStringList figures;
    std::uint64_t visited = 0;
    StopReason stopReason = StopReason::None;

    bool operator==(const FastQueensCount &) const = default;
};

QStringList queensFigures(const Answer &answer)
{
    QStringList figures;
    for (const Figure &figure : answer.figures)
        figures << figure.digits;
    return figures;
}

FastQueensCount countQueensWith(Vectors vectors, const SetupPtr &setup, const Limits &limits = {})
{
    Budget budget(limits, {});
    const Answer answer = fastQueensCount(static_cast<const QueensSetup &>(*setup), budget, vectors);
    return {queensFigures(answer), budget.counts().visited, budget.stopReason()};
}

std::vector<Square> randomPeacefulQueens(int size, int most, Random &random)
{
    std::vector<Square> queens;
    for (int attempt = 0; attempt < most; ++attempt) {
        const Square square{random.below(size), random.below(size)};
        if (std::ranges::none_of(queens, [square](Square queen) { return queensAttack(queen, square); }))
            queens.push_back(square);
    }
    return queens;
}

} // namespace

class QueensCountTest : public QObject {
    Q_OBJECT

private slots:
    void vectorsAndThreadsChangeNoCount()
    {
        for (int size = 1; size <= 13; ++size) {
            const FastQueensCount portable = countQueensWith(Vectors::None, queensCountSetup(size));
            QVERIFY(countQueensWith(widestVectors(), queensCountSetup(size, {}, 3)) == portable);
            if (size <= 10)
                QCOMPARE(portable.figures, queensFigures(solve(queensCountSetup(size), "bitmask").answer));
        }
    }

    void randomGivenQueensAgreeWithBitmask()
    {
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            const int size = 1 + random.below(12);
            const std::vector<Square> given = randomPeacefulQueens(size, 1 + random.below(5), random);
            const SetupPtr setup = queensCountSetup(size, given);
            const FastQueensCount portable = countQueensWith(Vectors::None, setup);
            QCOMPARE(portable.figures, queensFigures(solve(setup, "bitmask").answer));
            QVERIFY(countQueensWith(widestVectors(), queensCountSetup(size, given, 3)) == portable);
        }
    }

    void wideBoardsWithScatteredOpenRanksAgreeWithForwardChecking()
    {
        Random random(11);
        for (int size = 17; size <= QueensSetup::largestCountedSize; ++size) {
            std::vector<Square> given;
            for (const int file : constructQueens(size))
                given.push_back({file, toInt(given.size())});
            random.shuffle(given);
            given.resize(toSize(size - 13));
            const SetupPtr setup = queensCountSetup(size, given, 2);
            const FastQueensCount portable = countQueensWith(Vectors::None, setup);
            QCOMPARE(portable.figures, queensFigures(solve(setup, "forward-checking").answer));
            QVERIFY(countQueensWith(widestVectors(), setup) == portable);
        }
    }

    void aNodeLimitStrikesAtTheSamePlace()
    {
        const SetupPtr setup = queensCountSetup(QueensSetup::largestCountedSize);
        for (const std::uint64_t nodes : {1U, 1000U, 600'001U}) {
            const FastQueensCount portable = countQueensWith(Vectors::None, setup, {.nodes = nodes});
            QCOMPARE(portable.stopReason, StopReason::Nodes);
            QCOMPARE(portable.visited, nodes);
            QVERIFY(countQueensWith(widestVectors(), setup, {.nodes = nodes}) == portable);
        }
    }

    void theOpeningsKeepToTheMemoryLimit()
    {
        const Limits oneMegabyte{.megabytes = 1};
        QCOMPARE(countQueensWith(widestVectors(), queensCountSetup(14), oneMegabyte).figures,
                 QStringList({"365596", "45752"}));
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc,
                                 countQueensWith(widestVectors(), queensCountSetup(32), oneMegabyte));
    }
};

const bool queensCountTestAdded = addSuite<QueensCountTest>(__FILE__);

} // namespace lab::test

#include "queens_count_test.moc"

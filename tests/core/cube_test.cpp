#include "core/base/random.h"
#include "core/puzzles/cube/census.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/run/names.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace lab::test {

class CubeTest : public QObject {
    Q_OBJECT

    using Census = std::vector<std::uint64_t>;

    static const CubeSetup &cubeIn(const SetupPtr &setup) { return static_cast<const CubeSetup &>(*setup); }

    static SetupPtr asTaught(const QString &scramble)
    {
        return setupOf(
            "cube",
            {{"scramble", scramble}, {"goal", "fixed"}, {"metric", "quarter"}, {"heuristic", "manhattan"}});
    }

    static QString read(const QString &scramble)
    {
        const Result<std::vector<Turn>> turns = parseScramble(scramble);
        return turns ? turnNames(*turns) : QStringLiteral("refused");
    }

    /// Of the solved cube, with each of these places given the colour of the next.
    static Facelets cycled(const std::vector<std::size_t> &places)
    {
        Facelets colours = solvedFacelets();
        for (std::size_t index = 0; index < places.size(); ++index)
            colours[places[index]] = faceOfSticker(places[(index + 1) % places.size()]);
        return colours;
    }

private slots:
    void workedExample()
    {
        const SetupPtr setup = asTaught("F R");
        QCOMPARE(faceletsText(cubeIn(setup).givenColours()), "UFLFUURRFRFDRBDBLDLDLBUB");
        QCOMPARE(manhattanSum(cubeIn(setup).start()), 36);
        const Solved run = solve(setup, "branch-and-bound");
        QCOMPARE(run.moves, (QStringList{"R'", "F'"}));
        QCOMPARE(run.counts.visited, 3U);
    }

    void manhattanOverestimates()
    {
        const SetupPtr oneTurn = asTaught("F");
        QCOMPARE(oneTurn->costText(oneTurn->estimate(cubeIn(oneTurn).start()).value_or(0)), "5");
        const Job job = jobOf(asTaught("F' L' B"), "branch-and-bound");
        const QString sentence = describeOutcome(job, execute(job));
        LAB_VERIFY_CONTAINS(sentence, "the shortest is 3");
        LAB_VERIFY_CONTAINS(sentence, "but the true distance is");
    }

    void theCubeThatOpensIsSolvedInTheFewestTurns()
    {
        const Document first = firstExample(cubePuzzle);
        QCOMPARE(solve(edited(*first.setup, {{"scramble", "F' L' B"}}).value(), first.algorithm).moves.size(),
                 3);
    }

    void distanceCounts()
    {
        QCOMPARE(cubeCensus({CubeGoal::Any, Metric::Quarter}),
                 (Census{1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536,
                         90280, 276}));
        QCOMPARE(cubeCensus({CubeGoal::Any, Metric::Half}),
                 (Census{1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644}));
        QCOMPARE(cubeCensus({CubeGoal::Fixed, Metric::Quarter}),
                 (Census{1, 12, 114, 924, 6539, 39528, 199926, 806136, 2761740, 8656152, 22334112, 32420448,
                         18780864, 2166720, 6624}));
        QCOMPARE(
            cubeCensus({CubeGoal::Fixed, Metric::Half}),
            (Census{1, 18, 243, 2874, 28000, 205416, 1168516, 5402628, 20776176, 45391616, 15139616, 64736}));
    }

    void distanceCountsAreExported()
    {
        const SetupPtr setup = setupOf("cube", {{"metric", "quarter"}});
        const auto exported = [&](TextFormat format) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            return censusExport().write(buffer, {*setup, {}}, format, {}) ? QString(buffer.data())
                                                                          : QString();
        };
        QVERIFY(exported(TextFormat::Csv).startsWith("distance,cubes\n0,1\n1,6\n"));
        LAB_VERIFY_CONTAINS(exported(TextFormat::Json), "{\"distance\": 14, \"cubes\": 276}\n]");
        LAB_VERIFY_CONTAINS(exported(TextFormat::Text), "1,350,852");
    }

    /// The sweep turns cubes from the other side, so this holds it to the turns that the searches make.
    void everyDistanceIsOneMoreThanTheNearestNeighbours()
    {
        const AnchoredCubes &cubes = AnchoredCubes::get();
        for (const Metric metric : {Metric::Half, Metric::Quarter}) {
            const AnyGoalDistances &distances = AnyGoalDistances::get(metric);
            QCOMPARE(distances.at(0), 0);
            // A stride that meets every arrangement and every set of twists.
            for (std::uint32_t cube = 1; cube < AnchoredCubes::count; cube += 11) {
                const AnchoredCubes::Row &arrangements = cubes.arrangementTurns(cube / AnchoredCubes::twists);
                const AnchoredCubes::Row &twists = cubes.twistTurns(cube % AnchoredCubes::twists);
                int nearest = std::numeric_limits<int>::max();
                for (const std::uint8_t move : movesUnder({CubeGoal::Any, metric}))
                    nearest = std::min(
                        nearest, distances.at((arrangements[move] * AnchoredCubes::twists) + twists[move]));
                QCOMPARE(distances.at(cube), nearest + 1);
            }
        }
    }

    void safeHeuristicsNeverOverestimateAnyAnchoredCube()
    {
        const TurnTables &tables = TurnTables::get();
        for (const Metric metric : {Metric::Half, Metric::Quarter}) {
            const CubeEstimate safe(Heuristic::SafeManhattan, {CubeGoal::Any, metric});
            const CubeEstimate pattern(Heuristic::Pattern, {CubeGoal::Any, metric});
            const AnyGoalDistances &distances = AnyGoalDistances::get(metric);
            std::uint32_t tried = 0;
            std::uint32_t over = 0;
            for (std::uint32_t arrangement = 0; arrangement < arrangementCount; ++arrangement) {
                if (tables.cornersOf(cubeOf(arrangement, 0)).piece[anchorCorner] != anchorCorner)
                    continue;
                for (std::uint32_t twists = 0; twists < twistCount; ++twists) {
                    const Place cube = cubeOf(arrangement, twists);
                    if (tables.cornersOf(cube).twist[anchorCorner] != 0)
                        continue;
                    ++tried;
                    over += std::max(safe(cube), pattern(cube)) > distances.of(cube) * turnCost ? 1U : 0U;
                }
            }
            QCOMPARE(tried, 3'674'160U);
            QCOMPARE(over, 0U);
        }
    }

    void fastAndTheHeuristicsAgreeWithABlindSearch()
    {
        for (const char *goal : {"any", "fixed"}) {
            for (const char *metric : {"half", "quarter"}) {
                for (int seed = 1; seed <= 4; ++seed) {
                    const SetupPtr setup = setupOf("cube", {{"goal", goal},
                                                            {"metric", metric},
                                                            {"seed", QString::number(seed)},
                                                            {"random", QString::number(3 + seed)}});
                    const qsizetype shortest = solve(setup, "bidirectional").moves.size();
                    for (const char *algorithm : {fastAlgorithm, "astar", "idastar"}) {
                        const Solved run = solve(setup, algorithm);
                        QCOMPARE(run.moves.size(), shortest);
                        QCOMPARE(faultInSolution(*setup, run.answer), "");
                    }
                }
            }
        }
    }

    void safeHeuristicsHoldOnSamplesForTheFixedGoal()
    {
        Random random(1);
        for (const Metric metric : {Metric::Half, Metric::Quarter}) {
            const CubeVariant rules{CubeGoal::Fixed, metric};
            for (const Heuristic heuristic : {Heuristic::SafeManhattan, Heuristic::Pattern}) {
                const CubeEstimate estimate(heuristic, rules);
                for (int sample = 0; sample < 300; ++sample) {
                    const Place cube{random.below(arrangementCount * twistCount)};
                    for (const std::uint8_t move : movesUnder(rules))
                        QVERIFY(estimate(cube) <= estimate(TurnTables::get().after(cube, move)) + turnCost);
                    QVERIFY(estimate(cube) <= std::ssize(shortestSolution(cube, rules)) * turnCost);
                }
            }
        }
    }

    void aSolutionAppliesToTheCubeAsItIsHeld()
    {
        const QString scramble = "x L D' y B2";
        const QStringList moves = solve("cube", {{"scramble", scramble}}, fastAlgorithm).moves;
        QCOMPARE(moves.size(), 3);
        const Facelets colours =
            cubeIn(setupOf("cube", {{"scramble", scramble + u' ' + moves.join(u' ')}})).givenColours();
        QVERIFY(colours != solvedFacelets());
        for (std::size_t sticker = 0; sticker < stickerCount; ++sticker)
            QCOMPARE(colours[sticker], colours[sticker / 4 * 4]);
    }

    void scramblesAreReadAsCubersWriteThem()
    {
        QCOMPARE(read("RU2F'"), "R U2 F'");
        QCOMPARE(read("R’, U2  x y'"), "R' U2 x y'");
        QCOMPARE(read(""), "");
        QCOMPARE(read("1) x2 (R U) x' F x2"), "x2 R U x' F x2");
        QCOMPARE(read("3. (R U) [F D]"), "R U F D");
        for (const char *unread : {"R Q", "[R, U]", "F [R: U]", "[[R U], F]", "R, U]", "(R U)2", "3.",
                                   "(R U)x2", "[R U] X2 F", "(R U) (x2)"})
            QCOMPARE(read(unread), "refused");
        QCOMPARE(read(QString("R U ").repeated(5001)), "refused");
    }

    void impossibleCubesAreExplained()
    {
        const auto [a, b, c] = stickersOfCorner(0);
        const auto twisted = cornersOf(cycled({a, b, c}));
        LAB_VERIFY_CONTAINS(twisted.error().message, "twisted in place");
        QCOMPARE(twisted.error().stickers.size(), 3U);
        LAB_VERIFY_CONTAINS(cornersOf(cycled({a, b})).error().message, "No corner has these colours");
        LAB_VERIFY_CONTAINS(errorOf(trySetup("cube", {{"facelets", "RUUURRRRFFFFDDDDLLLLBBBB"}})),
                            "4 stickers of each colour");
        LAB_VERIFY_CONTAINS(errorOf(trySetup("cube", {{"facelets", "UUUU"}})), "a cube has 24 stickers");
    }

    void anUnfinishedPaintingIsStoredAndNeverSearched()
    {
        const SetupPtr setup = setupOf("cube", {{"painting", "RUUURRRRFFFFDDDDLLLLBBBB"}});
        QVERIFY(cubeIn(setup).painting.has_value());
        QVERIFY(cubeIn(setupOf("cube", storedOptions(*setup))).painting == cubeIn(setup).painting);
        const Solved run = solve(setup, "bfs");
        QCOMPARE(run.status, Status::NoSolution);
        QCOMPARE(run.counts.visited, 0U);
    }

    void aScrambleIsFoundForGivenColours()
    {
        const Facelets colours = cubeIn(asTaught("R y F2 D' L")).givenColours();
        auto setup = std::make_unique<CubeSetup>();
        setup->scrambleTo(colours);
        const SetupPtr scrambled = freeze(std::move(setup)).value();
        QVERIFY(cubeIn(scrambled).facelets == solvedFacelets() &&
                cubeIn(scrambled).givenColours() == colours);
    }

    void aDragTurnsTheLayerThatItPulls()
    {
        constexpr std::size_t topRightOfFront = 9;
        QCOMPARE(turnName(turnDragging(topRightOfFront, {0, 1, 0})), "R");
        QCOMPARE(turnName(turnDragging(topRightOfFront, {0, -1, 0})), "R'");
        QCOMPARE(turnName(turnDragging(topRightOfFront, {-1, 0, 0})), "U");
        QCOMPARE(turnName(turnDragging(topRightOfFront - 1, {0, 1, 0})), "L'");
    }

    void aBlindSearchStopsAndSuggestsAnother()
    {
        const Document blind = openExample(cubePuzzle, "blind").value();
        const Solved run = solve(blind.setup, blind.algorithm);
        QCOMPARE(run.stopReason, StopReason::Nodes);
        LAB_VERIFY_CONTAINS(run.answer.remark, "IDA* with the pattern heuristic");
        QVERIFY(jobOf(asTaught("F"), "bfs").limits.nodes.has_value());
    }

    void nodesAreCalledAfterTheirTurns()
    {
        const RunPtr run = record(jobOf(asTaught("F R"), "branch-and-bound"));
        QCOMPARE(nodeName(*run, NodeId{0}), "S");
        QCOMPARE(nodeName(*run, run->timeline().step(run->timeline().goalSteps().back()).node), "R' F'");
    }
};

const bool cubeTestAdded = addSuite<CubeTest>(__FILE__);

} // namespace lab::test

#include "cube_test.moc"

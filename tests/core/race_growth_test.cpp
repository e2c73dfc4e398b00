#include "core/classroom/growth/growth_report.h"
#include "core/classroom/race/race.h"
#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lab::test {

class RaceGrowthTest : public QObject {
    Q_OBJECT

    static Race raceOf(const SetupPtr &setup, const QStringList &algorithms,
                       StepIndex steps = Race::stepLimit)
    {
        std::vector<RunPtr> runs;
        for (const QString &algorithm : algorithms)
            runs.push_back(Race::recordLane(jobOf(setup, algorithm), {}, steps));
        return Race(runs);
    }

    static Result<Growth> grow(const SetupPtr &setup, const QString &range, const QString &varied = {})
    {
        return planGrowth({setup, fittingAlgorithms(*setup).front()}, range, varied)
            .and_then([](const Growth &plan) { return measureGrowth(plan); });
    }

    static const Growth::Line &lineOf(const Growth &growth, const QString &key)
    {
        return *std::ranges::find(growth.lines, key, &Growth::Line::key);
    }

private slots:
    void everyLaneMakesOneVisitATick()
    {
        for (const Puzzle *puzzle : puzzles()) {
            const SetupPtr setup = edited(*firstExample(*puzzle).setup, {{"max-nodes", "300"}}).value();
            QStringList names;
            std::ranges::transform(Race::entrantsFor(*setup), std::back_inserter(names), &Algorithm::name);
            const Race race = raceOf(setup, names);
            QVERIFY(race.laneCount() >= Race::fewestLanes);
            for (std::size_t lane = 0; lane < race.laneCount(); ++lane) {
                for (Race::Tick tick = 0; tick < race.endOf(lane); ++tick)
                    QCOMPARE(race.positionOf(lane, tick).moment.counts().visited, tick);
                QCOMPARE(race.positionOf(lane, race.lastTick()).counts,
                         solve(setup, names[toInt(lane)]).counts);
            }
        }
    }

    void placesAreSharedAndADearPathIsNamed()
    {
        const Race race =
            raceOf(firstExample(*findPuzzle("graph")).setup, {"astar", "greedy", "ucs", "greedy"});
        QCOMPARE(race.resultsAt(3), "");
        QVERIFY(!race.positionOf(1, 4).beaten);
        QCOMPARE(race.positionOf(0, 5).place, 0);
        QList<int> places;
        for (std::size_t lane = 0; lane < race.laneCount(); ++lane)
            places.append(race.positionOf(lane, race.lastTick()).place);
        QCOMPARE(places, (QList{3, 1, 4, 1}));
        LAB_VERIFY_CONTAINS(race.resultsAt(6), "(4, not optimal)  ·  3. A* (6)");
    }

    void aLanePastItsRecordingKeepsItsPlaceAndAStoppedOneHasNone()
    {
        const SetupPtr setup = setupOf("queens", {{"max-nodes", "500"}});
        const Race race = raceOf(setup, {"backtracking", "permutations"}, 50);
        const Race::Position late = race.positionOf(0, 100);
        QCOMPARE(late.phase, Race::Phase::PastRecording);
        QCOMPARE(late.counts.visited, 100U);
        QVERIFY(late.moment.timeline().size() <= 51);
        QCOMPARE(race.positionOf(0, 114).place, 1);
        QCOMPARE(race.positionOf(1, 500).phase, Race::Phase::Stopped);
        QCOMPARE(race.positionOf(1, 500).place, 0);
    }

    void everyPuzzleWithAnAxisGrows()
    {
        for (const Puzzle *puzzle : puzzles()) {
            if (puzzle->growth == nullptr)
                continue;
            const Growth growth =
                grow(edited(*firstExample(*puzzle).setup, {{"max-nodes", "2000"}}).value(), "2..4").value();
            QVERIFY(growth.lines.size() >= 2);
            const Growth::Line &first = growth.lines.front();
            QCOMPARE(first.points.size(), 3U);
            QVERIFY2(first.points.back().counts.expanded > first.points.front().counts.expanded,
                     puzzle->name);
        }
    }

    void aTreeGrowsAsTheTextbookSays()
    {
        const Growth growth =
            grow(setupOf("tree", {{"tree", "[1, 2, 3]"}, {"order", "best"}}), "1..4").value();
        // (3^d - 1) / 2 inner nodes; and 3^ceil(d/2) + 3^floor(d/2) - 1 leaves in alpha-beta's best case.
        QCOMPARE(lineOf(growth, "minimax").at(4)->counts.expanded, 40U);
        QCOMPARE(lineOf(growth, "alpha-beta").at(4)->counts.evaluated, 17U);
        LAB_VERIFY_CONTAINS(growthReport(growth, TextFormat::Csv), "\nminimax,2,solved,13,4,");
        LAB_VERIFY_CONTAINS(errorOf(grow(growth.base, "1..11")), "the limit is 10");
    }

    void aStoppedRunIsNeverAnExactCount()
    {
        const Growth queens =
            grow(setupOf("queens", {{"task", "all"}, {"max-nodes", "100"}}), "4..9").value();
        const Growth::Line &line = lineOf(queens, "backtracking");
        QVERIFY(line.at(5)->isExact() && !line.at(6)->isExact() && !line.at(7)->isExact());
        QVERIFY(line.at(8) == nullptr);
        LAB_VERIFY_CONTAINS(growthReport(queens, TextFormat::Text),
                            "≥" + QString::number(line.at(6)->counts.expanded));
        const QJsonArray runs =
            QJsonDocument::fromJson(growthReport(queens, TextFormat::Json).toUtf8()).array();
        QCOMPARE(runs[2]["size"].toInt(), 6);
        QCOMPARE(runs[2]["status"].toString(), "stopped");

        // On its own, this search calls a move from a shallower depth a solution.
        const SetupPtr chess = setupOf("chess", {{"max-nodes", "100"}, {"depth", "4"}});
        QCOMPARE(solve(chess, "deepening").status, Status::Solved);
        QVERIFY(!lineOf(grow(chess, "4..4").value(), "deepening").at(4)->isExact());
    }

    void heuristicsCanBeTheLines()
    {
        const Growth growth =
            grow(setupOf("knight", {{"from", "a1"}, {"to", "b3"}, {"formula", "dx/2"}}), "8..8", "heuristic")
                .value();
        QCOMPARE(lineOf(growth, "formula").at(8)->counts,
                 solve("knight", {{"from", "a1"}, {"to", "h8"}, {"formula", "dx/2"}}, "astar").counts);
        LAB_VERIFY_CONTAINS(errorOf(grow(growth.base, "8..2000")), "grow: Board size 2000");
    }

    void ranges()
    {
        const GrowthAxis axis = growthAxisOf(*setupOf("queens", {})).value();
        QCOMPARE(parseGrowthRange(" 4 .. 6 ", axis).value(), (std::vector{4, 5, 6}));
        QCOMPARE(parseGrowthRange("1..50", axis)->size(), 50U);
        const std::vector<int> thinned = parseGrowthRange("3..10000", axis).value();
        QVERIFY(thinned.size() <= 50 && thinned.front() == 3 && thinned.back() == 10'000);
        LAB_VERIFY_CONTAINS(errorOf(parseGrowthRange("8", axis)), "not a range, such as 4..12");
        LAB_VERIFY_CONTAINS(errorOf(parseGrowthRange("8..4", axis)), "backwards");
        LAB_VERIFY_CONTAINS(errorOf(parseGrowthRange("0..4", axis)), "the least is 1");
        LAB_VERIFY_CONTAINS(errorOf(parseGrowthRange("4..x", axis)), "not a whole number");
    }
};

const bool raceGrowthTestAdded = addSuite<RaceGrowthTest>(__FILE__);

} // namespace lab::test

#include "race_growth_test.moc"

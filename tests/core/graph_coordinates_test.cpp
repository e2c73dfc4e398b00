#include "core/puzzles/graph/graph_setup.h"
#include "tests/support/graph_text.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace lab::test {

class GraphCoordinatesTest : public QObject {
    Q_OBJECT

    Result<SetupPtr> open(const QByteArray &content, Assignments options) const
    {
        options.push_back({"file", folder_.filePath("map.txt")});
        putFile(options.back().value, content);
        return trySetup("graph", options);
    }

    static const Graph &graphOf(const SetupPtr &setup)
    {
        return static_cast<const GraphSetup &>(*setup).graph;
    }

    static constexpr auto chain = "3\nA 0 0\nB 3 4\nC 3 16\n0 1 0\n1 0 1\n0 1 0\n";
    QTemporaryDir folder_;

private slots:
    void aMatrixOfOnesTakesItsCostsToo()
    {
        const SetupPtr setup = open(chain, {{"estimates-from", "straight-line"}, {"to", "C"}}).value();
        QCOMPARE(edgesOf(graphOf(setup)), "A-B:5 B-C:12");
        QVERIFY(graphOf(setup).nodes[0].estimate == 16.2788 && graphOf(setup).nodes[2].estimate == 0);
        QCOMPARE(solve(setup, "astar").value, 17);
    }

    void givenCostsStay()
    {
        const SetupPtr setup =
            open("A 0 0\nB 3 4\n0 9\n9 0", {{"estimates-from", "straight-line"}, {"to", "B"}}).value();
        QCOMPARE(edgesOf(graphOf(setup)), "A-B:9");
        QVERIFY(graphOf(setup).nodes[0].estimate == 5);
    }

    void aDegreeOfLongitudeShrinksWithLatitude()
    {
        const SetupPtr globe = open("NODES\nA 0 100\nB 0 101\nC 60 100\nD 60 101\nEDGES\nA B\nC D\n",
                                    {{"estimates-from", "great-circle"}})
                                   .value();
        QCOMPARE(edgesOf(graphOf(globe)), "A-B:111.1951 C-D:55.5971");
    }

    void estimatesFollowTheGoalAndSurviveSaving()
    {
        const SetupPtr plain = open(chain, {{"to", "C"}}).value();
        const SetupPtr measured =
            edited(*edited(*plain, {{"estimates-from", "straight-line"}}).value(), {{"to", "A"}}).value();
        QVERIFY(graphOf(measured).nodes[1].estimate == 5);
        const SetupPtr reopened = setupOf("graph", storedOptions(*measured));
        QCOMPARE(storedOptions(*reopened), storedOptions(*measured));
        QCOMPARE(storedOptions(*edited(*reopened, {{"estimates-from", "none"}, {"to", "C"}}).value()),
                 storedOptions(*plain));
    }

    void whatCannotBeMeasuredIsRefused()
    {
        LAB_VERIFY_CONTAINS(errorOf(open("a,b,1", {{"estimates-from", "straight-line"}})), "no coordinates");
        LAB_VERIFY_CONTAINS(
            errorOf(open("A 107 -6\nB 108 -6\n0 1\n1 0", {{"estimates-from", "great-circle"}})),
            "latitude comes first");
        LAB_VERIFY_CONTAINS(
            errorOf(open(chain, {{"estimates-from", "straight-line"}, {"estimates", "h.csv"}})),
            "not from both");
    }
};

const bool graphCoordinatesTestAdded = addSuite<GraphCoordinatesTest>(__FILE__);

} // namespace lab::test

#include "graph_coordinates_test.moc"

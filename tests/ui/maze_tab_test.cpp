#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/boards/maze/maze_drawing.h"
#include "ui/boards/maze/maze_widget.h"
#include "ui/export/pictures.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

namespace lab::test {

class MazeTabTest : public QObject {
    Q_OBJECT

    static const MazeSetup &mazeOf(const Driver &lab)
    {
        return static_cast<const MazeSetup &>(lab.bench().setup());
    }

    static QPoint at(const Driver &lab, int x, int y)
    {
        return static_cast<MazeWidget &>(lab.board()).grid().centreOf(Square{x, y}).toPoint();
    }

    static void open(const Driver &lab, const Assignments &options, const QString &algorithm)
    {
        lab.bench().restore({setupOf("maze", options), algorithm});
        lab.settle();
    }

    static void example(Driver &lab, const QString &name)
    {
        lab.pick("examples", name);
        lab.settle();
    }

    /// The number of moves in the solution that the board shows, or -1.
    static int movesOnShow(const Driver &lab)
    {
        const Scene scene = lab.board().scene();
        const std::optional<std::span<const Place>> moves = scene.solution();
        return moves ? toInt(moves->size()) : -1;
    }

    /// Near a corner, where nothing is written.
    static QColor colourOn(const Driver &lab, int x, int y)
    {
        const int offset = qRound(lab.board().viewport().scale * 0.4);
        return lab.board().grab().toImage().pixelColor(at(lab, x, y) + QPoint(-offset, offset));
    }

    static QString drawingOf(const Driver &lab)
    {
        const QString path = lab.folder.filePath("board.svg");
        return savePicture(boardPicture(lab.board().boardPainter(), lab.board().scene()), path)
                   ? QString::fromUtf8(contentOf(path))
                   : QString();
    }

private slots:
    void aQuickStrokeIsOneWallAndOneUndo()
    {
        Driver lab("maze");
        open(lab, {{"rows", "......./......./S.....G/......./......."}}, "bfs");
        QTest::mousePress(&lab.board(), Qt::LeftButton, {}, at(lab, 3, 4));
        QTest::mouseMove(&lab.board(), at(lab, 3, 1));
        QVERIFY(eventually([&] { return movesOnShow(lab) == 10; }));
        // Past the edge in one motion.
        QTest::mouseMove(&lab.board(), at(lab, 3, -1));
        QTest::mouseRelease(&lab.board(), Qt::LeftButton, {}, at(lab, 3, -1));
        lab.settle();
        QCOMPARE(lab.option("rows"), "...#.../...#.../...#.../...#.../...#...");
        LAB_VERIFY_CONTAINS(lab.result(), "no solution");
        QCOMPARE(lab.bench().editor().undoStack().count(), 1);

        lab.drag(lab.board(), {at(lab, 3, 2), at(lab, 3, 0), at(lab, 5, 0)});
        QCOMPARE(lab.option("rows"), "......./......./......./...#.../...#...");
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!lab.option("rows").contains(u'#'));
        lab.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(lab.option("rows").count(u'#'), 5);
    }

    void mudIsSpreadAndErased()
    {
        const Driver lab("maze");
        open(lab, {{"rows", "S.#.G/....."}}, "ucs");
        lab.choose("mudCost", "7");
        lab.drag(lab.board(), {at(lab, 1, 0), at(lab, 3, 0), at(lab, 3, 1)});
        QCOMPARE(lab.option("rows"), ".7#7./...7.");
        lab.click("eraseTool");
        lab.drag(lab.board(), {at(lab, 2, 0), at(lab, 3, 0)});
        QCOMPARE(lab.option("rows"), ".7.../...7.");
        lab.clickBoard(at(lab, 0, 1));
        QCOMPARE(lab.bench().editor().undoStack().count(), 2);
        lab.click("clear");
        QCOMPARE(lab.option("rows"), "...../.....");
    }

    void theResultFollowsTheStartAndTheGoals()
    {
        const Driver lab("maze");
        open(lab, {{"rows", "S...#../......G"}}, "astar");
        QTest::mousePress(&lab.board(), Qt::LeftButton, {}, at(lab, 0, 0));
        QTest::mouseMove(&lab.board(), at(lab, 1, 0));
        QVERIFY(eventually([&] { return movesOnShow(lab) == 6; }));
        QTest::mouseMove(&lab.board(), at(lab, 4, 0));
        QTest::mouseRelease(&lab.board(), Qt::LeftButton, {}, at(lab, 4, 0));
        QCOMPARE(lab.option("from"), "3,0");

        lab.click("goalTool");
        lab.clickBoard(at(lab, 6, 1));
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "needs a goal");
        lab.clickBoard(at(lab, 4, 0));
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "4,0 is a wall");
        lab.clickBoard(at(lab, 0, 1));
        lab.drag(lab.board(), {at(lab, 6, 1), at(lab, 6, 0)});
        QCOMPARE(lab.option("to"), "6,0 0,1");
        lab.clickBoard(at(lab, 0, 1));
        lab.clickBoard(at(lab, 2, 0), Qt::RightButton);
        QCOMPARE(lab.option("to"), "2,0 6,0");
        QVERIFY(eventually([&] { return movesOnShow(lab) == 1; }));
        QCOMPARE(lab.bench().editor().undoStack().count(), 5);
    }

    void anUndoEndsTheStroke()
    {
        Driver lab("maze");
        open(lab, {{"rows", "S....G/......"}}, "bfs");
        QTest::mousePress(&lab.board(), Qt::LeftButton, {}, at(lab, 1, 1));
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::mouseMove(&lab.board(), at(lab, 4, 1));
        QTest::mouseRelease(&lab.board(), Qt::LeftButton, {}, at(lab, 4, 1));
        lab.settle();
        QCOMPARE(lab.option("rows"), "....../......");
    }

    void theKeysBuildAndDescribe()
    {
        Driver lab("maze");
        open(lab, {{"rows", "S.G/3.."}}, "astar");
        lab.press(Qt::Key_F6);
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "0,0, the start, frontier, g = 0, h = 2, f = 2");
        lab.press(Qt::Key_Down);
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "0,1, mud of cost 3");
        lab.press(Qt::Key_Right);
        lab.press(Qt::Key_Return);
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "1,1, wall");
        lab.press(Qt::Key_Right);
        lab.press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(lab.option("to"), "2,0 2,1");
    }

    void pointingAtACellDescribesIt()
    {
        Driver lab("maze");
        open(lab, {{"rows", "S4./.#G"}}, "ucs");
        lab.press(Qt::Key_End);
        QTest::mouseMove(lab.window.windowHandle(), lab.board().mapTo(&lab.window, at(lab, 1, 0)));
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "1,0, mud of cost 4, visited, g = 4");
        QTest::mouseMove(lab.window.windowHandle(), lab.board().mapTo(&lab.window, at(lab, 2, 1)));
        QCOMPARE(lab.board().cursor().shape(), Qt::OpenHandCursor);
    }

    void theFieldGoesByCostOrByOrder()
    {
        Driver lab("maze");
        open(lab, {{"rows", "......./...S.../......./......G"}}, "bfs");
        QCOMPARE(colourOn(lab, 2, 1), maze::groundColour(maze::plain));
        lab.press(Qt::Key_End);
        // Both are two moves from the start.
        QCOMPARE(colourOn(lab, 4, 0), colourOn(lab, 1, 1));
        QVERIFY(colourOn(lab, 2, 1) != colourOn(lab, 1, 1));
        lab.choose("colourBy", "Order of visits");
        QVERIFY(colourOn(lab, 4, 0) != colourOn(lab, 1, 1));
        LAB_VERIFY_CONTAINS(drawingOf(lab), "first to last");

        lab.choose("algorithm", "A*");
        lab.settle();
        lab.press(Qt::Key_End);
        LAB_VERIFY_CONTAINS(drawingOf(lab), ">1+4<");
    }

    void theLargestMapSurvivesUndoAndSaving()
    {
        Driver lab("maze");
        lab.pick("load", "generate");
        auto &dialog = *lab.window.findChild<QDialog *>();
        lab.choose("kind", "Open ground");
        dialog.findChild<QLineEdit *>("size")->setText("1024x1024");
        dialog.findChild<QLineEdit *>("seed")->setText("1");
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(eventually([&] { return mazeOf(lab).grid.width() == 1024; }));
        lab.choose("algorithm", "Greedy best-first");
        const maze::Grid before = mazeOf(lab).grid;

        lab.drag(lab.board(), {at(lab, 500, 600), at(lab, 700, 600), at(lab, 700, 500)});
        lab.settle();
        const maze::Grid after = mazeOf(lab).grid;
        const qsizetype walls = lab.option("rows").count(u'#');
        QVERIFY2(walls > 290 && walls < 310, qPrintable(QString::number(walls)));
        QCOMPARE(movesOnShow(lab), 2046);
        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mazeOf(lab).grid == before);
        lab.press(Qt::Key_Y, Qt::ControlModifier);

        const QString path = lab.folder.filePath("large.lab");
        lab.expectFileDialog(path);
        lab.press(Qt::Key_S, Qt::ControlModifier);
        lab.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(mazeOf(lab).grid.width() < 1024);
        lab.window.files().open(path);
        QVERIFY(eventually([&] { return mazeOf(lab).grid == after; }));
        QCOMPARE(lab.option("to"), "1023,1023");
    }

    void goalsAreTickedAsTheyAreCollected()
    {
        Driver lab("maze");
        open(lab, {{"rows", "G.S....G"}, {"task", "all"}}, "bfs");
        const auto fillOfGoal = [&](int x) {
            lab.board().finishAnimation();
            const QPoint aside(0, qRound(lab.board().viewport().scale * -0.29));
            return lab.board().grab().toImage().pixelColor(at(lab, x, 0) + aside);
        };
        lab.bench().replay().showAfter(1);
        QCOMPARE(fillOfGoal(0), theme().solution);
        lab.bench().replay().showAfter(3);
        QCOMPARE(fillOfGoal(0), theme().paper);
        QCOMPARE(fillOfGoal(7), theme().solution);
    }

    void mudTurnsJumpPointSearchIntoAStar()
    {
        Driver lab("maze");
        example(lab, "jumps");
        lab.click("mudTool");
        lab.clickBoard(lab.board().boxOf(Place{3}).value_or(QRectF()).center().toPoint());
        lab.settle();
        QCOMPARE(lab.bench().algorithm().name, "astar");
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "this maze has mud");
    }

    void jumpPointSearchShowsItsScans()
    {
        Driver lab("maze");
        example(lab, "jumps");
        const QString scanColour = theme().backward.name();
        const qsizetype inLegend = drawingOf(lab).count(scanColour);
        lab.bench().player().seek(3);
        QVERIFY(drawingOf(lab).count(scanColour) > inLegend);
        lab.photograph("maze-scans");
    }
};

const bool mazeTabTestAdded = addSuite<MazeTabTest>(__FILE__);

} // namespace lab::test

#include "maze_tab_test.moc"

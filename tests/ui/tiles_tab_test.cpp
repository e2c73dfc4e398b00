#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/boards/tiles/tiles_widget.h"
#include "ui/views/tree/tree_view.h"

namespace lab::test {

class TilesTabTest : public QObject {
    Q_OBJECT

    static QPoint pointOf(const Driver &lab, tiles::Cell cell)
    {
        return static_cast<const tiles::TilesWidget &>(lab.board()).cellBox(cell).center().toPoint();
    }

    static void open(Driver &lab, const QString &example)
    {
        lab.pick("examples", example);
        lab.settle();
    }

    static void photograph(Driver &lab, const QString &name)
    {
        lab.settle();
        lab.board().finishAnimation();
        lab.photograph(name);
    }

private slots:
    void slideByMouse()
    {
        Driver lab("tiles");
        lab.click("resetTiles");
        lab.clickBoard(pointOf(lab, 6));
        QCOMPARE(lab.option("tiles"), "1 2 3/4 5 6/_ 7 8");
        lab.drag(lab.board(), {pointOf(lab, 0), pointOf(lab, 3)});
        QCOMPARE(lab.option("tiles"), "_ 2 3/1 5 6/4 7 8");

        // A tile that is let go early, or dragged the wrong way, falls back.
        lab.drag(lab.board(), {pointOf(lab, 1), pointOf(lab, 1) - QPoint(15, 0)});
        lab.drag(lab.board(), {pointOf(lab, 1), pointOf(lab, 2)});
        lab.clickBoard(pointOf(lab, 4));
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "row or column");
        QCOMPARE(lab.option("tiles"), "_ 2 3/1 5 6/4 7 8");
        lab.settle();
        LAB_VERIFY_CONTAINS(lab.result(), "Solved in 4 moves.");

        lab.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lab.option("tiles"), "1 2 3/4 5 6/_ 7 8");
    }

    void arrowsMoveTheBlankUntilEscape()
    {
        Driver lab("tiles");
        lab.click("resetTiles");
        for (const Qt::Key key : {Qt::Key_U, Qt::Key_Left, Qt::Key_Up, Qt::Key_Up})
            lab.press(key);
        QCOMPARE(lab.option("tiles"), "1 _ 3/4 2 5/7 8 6");
        lab.settle();
        lab.press(Qt::Key_Escape);
        lab.press(Qt::Key_Right);
        QCOMPARE(lab.cursor(), 1);
        QCOMPARE(lab.option("tiles"), "1 _ 3/4 2 5/7 8 6");
    }

    void theCursorNamesAndSlidesTiles()
    {
        Driver lab("tiles");
        lab.type("tiles", "1 2 3/4 _ 6/7 5 8");
        lab.settle();
        lab.bench().toStart();
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            lab.press(key);
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "row 3, column 2, tile 5, adds 1 to h");
        lab.press(Qt::Key_Return);
        lab.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(lab.option("tiles"), "1 2 3/4 5 6/7 8 _");
    }

    void oneSwapMakesABoardUnsolvable()
    {
        const Driver lab("tiles");
        lab.click("resetTiles");
        lab.click("swapTool");
        lab.clickBoard(pointOf(lab, 0));
        lab.clickBoard(pointOf(lab, 4));
        lab.settle();
        QCOMPARE(lab.option("tiles"), "5 2 3/4 1 6/7 8 _");
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "7 + 0 = 7");
        lab.drag(lab.board(), {pointOf(lab, 1), pointOf(lab, 2)});
        lab.click("makeGoal");
        QCOMPARE(lab.option("goal"), "5 3 2/4 1 6/7 8 _");

        // A goal of another size gives way.
        lab.type("size", "4x2");
        lab.settle();
        QCOMPARE(lab.option("goal"), "blank-last");
        lab.click("shuffleTiles");
        lab.settle();
        QCOMPARE(lab.bench().runner().run()->outcome().value_or(Outcome()).status, Status::Solved);
    }

    void hintReplayAndExports()
    {
        Driver lab("tiles");
        open(lab, "kurang");
        lab.bench().toStart();
        lab.click("hint");
        QVERIFY(eventually([&] { return lab.text("sentence").startsWith("Try D. From here it takes 3"); }));
        lab.click("watchMode");
        QCOMPARE(lab.exported("board", "board.txt"), "1 2 3 4\n5 6 _ 8\n9 10 7 11\n13 14 15 12\n");
        QVERIFY(QImage::fromData(lab.exported("strip", "strip.png")).width() > 1000);

        // A slide is made on the board that is on show.
        lab.bench().replay().showAfter(2);
        lab.press(Qt::Key_U);
        QCOMPARE(lab.option("tiles"), "1 2 3 4/5 6 7 _/9 10 11 8/13 14 15 12");
    }

    void pictures()
    {
        Driver lab("tiles");
        lab.bench().player().seek(7);
        photograph(lab, "tiles-first");
        open(lab, "unsolvable");
        photograph(lab, "tiles-unsolvable");
        open(lab, "large");
        photograph(lab, "tiles-large");

        Driver wide("tiles", {1920, 1080}, ThemeChoice::Dark);
        open(wide, "kurang");
        wide.bench().player().seek(9);
        auto &tree = *wide.window.currentTab().findChild<TreeView *>();
        wide.press(Qt::Key_2, Qt::AltModifier);
        tree.zoomBy(2.6 / tree.viewport().scale, tree.rect().center());
        photograph(wide, "tiles-tree");
    }
};

const bool tilesTabTestAdded = addSuite<TilesTabTest>(__FILE__);

} // namespace lab::test

#include "tiles_tab_test.moc"

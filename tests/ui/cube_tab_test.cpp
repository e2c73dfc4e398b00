#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/boards/cube/cube_painter.h"
#include "ui/views/chart/bar_chart.h"

#include <QChartView>
#include <QColorDialog>
#include <QLineEdit>
#include <QToolButton>

namespace lab::test {

class CubeTabTest : public QObject {
    Q_OBJECT

    static const CubeSetup &cubeIn(const Driver &lab)
    {
        return static_cast<const CubeSetup &>(lab.bench().setup());
    }
    static const CubePainter &painterIn(const Driver &lab)
    {
        return static_cast<const CubePainter &>(lab.board().boardPainter());
    }

    static QPoint pointOf(const Driver &lab, std::size_t sticker)
    {
        return stickerInNet(lab.board().viewport().map(CubePainter::netArea), sticker).center().toPoint();
    }

    static void paint(const Driver &lab, std::size_t sticker, Face colour)
    {
        lab.click(QString("brush") + colourLetter(colour));
        lab.clickBoard(pointOf(lab, sticker));
    }

    static QImage drawn(const CubeLook &look, bool solid)
    {
        QImage image(338, 338, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QPainter painter(&image);
        if (solid)
            drawSolid(painter, image.rect(), look, {});
        else
            drawNet(painter, QRectF({}, netSize * 40), look);
        return image;
    }

    /// The share of pixels that plainly differ.
    static double difference(const QImage &a, const QImage &b)
    {
        int differing = 0;
        for (int y = 0; y < a.height(); ++y) {
            for (int x = 0; x < a.width(); ++x)
                differing += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 20 ? 1 : 0;
        }
        return static_cast<double>(differing) / (a.width() * a.height());
    }

private slots:
    void paintSolveAndExport()
    {
        Driver lab("cube");
        lab.click("resetCube");
        lab.click("paintTool");
        const Facelets wanted = parseFacelets("UFLFUURRFRFDRBDBLDLDLBUB").value();
        for (std::size_t sticker = 0; sticker < stickerCount; ++sticker)
            paint(lab, sticker, wanted[sticker]);
        lab.settle();
        QCOMPARE(lab.option("facelets"), faceletsText(wanted));
        lab.click("turnTool");
        lab.click("paintTool");
        QCOMPARE(lab.option("facelets") + lab.option("painting"), faceletsText(wanted));
        LAB_VERIFY_CONTAINS(lab.exported("solution", "moves.json"), "\"R'\", \"F'\"");
        QVERIFY(QImage::fromData(lab.exported("strip", "strip.png")).width() > 1000);
    }

    void unfinishedPaintingIsKept()
    {
        Driver lab("cube");
        lab.click("resetCube");
        lab.click("paintTool");
        paint(lab, 0, Face::Right);
        lab.settle();
        QCOMPARE(lab.text("sentence"), "23 stickers still to paint.");
        for (std::size_t sticker = 1; sticker < stickerCount; ++sticker)
            paint(lab, sticker, solvedFacelets()[sticker]);
        lab.settle();
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "4 stickers of each colour");
        lab.photograph("cube-impossible");
        lab.click("turnTool");
        lab.click("turnF");
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "no real cube yet");
        QCOMPARE(lab.option("painting"), "RUUURRRRFFFFDDDDLLLLBBBB");
        lab.bench().editor().undoStack().setIndex(0);
        QCOMPARE(lab.option("painting"), "");
    }

    void turnByHand()
    {
        Driver lab("cube");
        lab.click("resetCube");
        lab.click("turnF");
        lab.press(Qt::Key_U, Qt::ShiftModifier);
        const QPoint sticker = pointOf(lab, 9);
        lab.drag(lab.board(), {sticker, sticker - QPoint(0, 40), sticker - QPoint(0, 90)});
        QCOMPARE(lab.option("scramble"), "F U' R");
        lab.settle();
        lab.click("showDistance");
        QVERIFY(eventually([&] { return painterIn(lab).aside.startsWith("3 turn"); }));
        lab.click("hint");
        QVERIFY(eventually([&] { return lab.text("sentence").startsWith("Try R'."); }));

        const QPoint solid =
            lab.board().viewport().map(CubePainter::solidAreaIn(lab.board().scene())).center().toPoint();
        lab.drag(lab.board(), {solid, solid + QPoint(30, 0)});
        QVERIFY(painterIn(lab).camera.yaw > CubeCamera().yaw);
        QCOMPARE(lab.option("scramble"), "F U' R");
    }

    void scrambleByANumberOfTurns()
    {
        Driver lab("cube");
        lab.find<QAction>("random").trigger();
        QVERIFY(eventually([] { return QApplication::activeModalWidget() != nullptr; }));
        auto *size = QApplication::activeModalWidget()->findChild<QLineEdit *>("size");
        size->selectAll();
        QTest::keyClicks(size, "4\r");
        QVERIFY(eventually([&] { return cubeIn(lab).scramble.size() == 4; }));
    }

    void theTabOpensWithASafeEstimate()
    {
        Driver lab("cube");
        lab.type("scramble", "F' L' B");
        lab.settle();
        LAB_VERIFY_CONTAINS(lab.result(), "Solved in 3 turns.");
        lab.photograph("cube-first");
    }

    void freshWindowsScrambleDifferently()
    {
        // There are millions of cubes, so three alike are no chance.
        QSet<QString> scrambles;
        for (int window = 0; window < 3; ++window) {
            const Driver lab("cube");
            lab.click("randomCube");
            scrambles.insert(lab.option("scramble"));
        }
        QVERIFY(scrambles.size() > 1);
    }

    void aTurnIsDrawnOnItsWay()
    {
        const CubeSetup setup;
        const Facelets start = parseFacelets("FLRUFBRUBLRBFUDBDDRUDLLF").value();
        for (const Turn turn : parseScramble("F R' U2 B L D' x y'").value_or(std::vector<Turn>())) {
            for (const bool solid : {false, true}) {
                CubeLook look = lookOf(setup, rearranged(start, sourcesOf(turn)));
                look.turn = turn;
                const QImage after = drawn(look, solid);
                look.phase = 0;
                QVERIFY2(difference(drawn(look, solid), drawn(lookOf(setup, start), solid)) < 0.015,
                         qPrintable(turnName(turn)));
                look.phase = 0.999;
                QVERIFY2(difference(drawn(look, solid), after) < 0.015, qPrintable(turnName(turn)));
                look.phase = 0.3;
                QVERIFY2(difference(drawn(look, solid), after) > 0.03, qPrintable(turnName(turn)));
            }
        }
    }

    void theOverestimateIsPointedOut()
    {
        Driver lab("cube");
        QVERIFY(!lab.find<QToolButton>("whyLonger").isEnabled());
        lab.pick("examples", "overestimate");
        lab.settle();
        lab.click("whyLonger");
        LAB_VERIFY_CONTAINS(lab.text("sentence"), "was passed over");
        QCOMPARE(CubePainter::cubeIn(lab.board().scene()).first,
                 cubeIn(lab).overestimateBehind(5).value_or(Overestimate{{solvedCube}}).moves.back());
        lab.photograph("cube-overestimate");
    }

    void heuristicsAreCompared()
    {
        const Driver lab("cube");
        lab.click("compareBy");
        lab.settle();
        const Comparison &comparison = lab.bench().comparer().comparison();
        QCOMPARE(comparison.entries().size(), 4U);
        QVERIFY(comparison.find("none")->outcome.counts.expanded >
                comparison.find("pattern")->outcome.counts.expanded);
    }

    void theCensusMarksTheCube()
    {
        Driver lab("cube");
        lab.pick("examples", "pattern");
        lab.window.currentTab().showView(SideView::Own);
        const auto &chart = static_cast<const BarChart &>(*lab.find<QChartView>("distances").chart());
        QVERIFY(eventually([&] { return chart.bars().size() == 12 && chart.bars()[7].current; }));
        QCOMPARE(chart.bars()[7].value, 227'536);
        lab.photograph("cube-distances");
    }

    void treeNodesShowTheirNets()
    {
        const SetupPtr setup = setupOf("cube", {});
        QImage image(170, 126, QImage::Format_RGB32);
        QPainter painter(&image);
        QVERIFY(cubePainter().hasThumbnails());
        cubePainter().paintThumbnail(painter, *setup, AnyState::of(solvedCube), image.rect());
        QCOMPARE(image.pixelColor(stickerInNet(image.rect(), 8).center().toPoint()),
                 paintOf(static_cast<const CubeSetup &>(*setup), Face::Front));
    }

    void aColourIsChanged()
    {
        const Driver lab("cube");
        lab.click("paintTool");
        lab.settle();
        const RunPtr run = lab.bench().player().run();
        lab.click("brushR");
        lab.click("recolour");
        auto *dialog = lab.board().findChild<QColorDialog *>();
        dialog->setCurrentColor(QColor(0x80, 0, 0x80));
        QTest::keyClick(dialog, Qt::Key_Return);
        LAB_VERIFY_CONTAINS(lab.option("colours"), "#ffffff #800080 ");
        QVERIFY(lab.bench().player().run() == run);
    }
};

const bool cubeTabTestAdded = addSuite<CubeTabTest>(__FILE__);

} // namespace lab::test

#include "cube_tab_test.moc"

#include "core/base/random.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/boardkit/graph/captions.h"
#include "ui/boards/graph/graph_widget.h"
#include "ui/classroom/presenting/lesson_desk.h"
#include "ui/views/tree/tree_view.h"
#include "ui/workspace/lab_files.h"

#include <QApplication>
#include <QBuffer>
#include <QDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace lab::test {

class ZoomTest : public QObject {
    Q_OBJECT

    static GraphWidget &graphOf(const Driver &lab) { return static_cast<GraphWidget &>(lab.board()); }

    /// What a widget paints, as SVG.
    static QString drawingOf(QWidget &widget)
    {
        QBuffer text;
        QSvgGenerator svg;
        svg.setOutputDevice(&text);
        svg.setSize(widget.size());
        widget.render(&svg);
        return QString::fromUtf8(text.data());
    }

private slots:
    void aCrowdedGraphCanBeReadBeforeTheZoomEnds_data()
    {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("edges");
        QTest::newRow("sparse") << 1000 << 3000;
        QTest::newRow("dense") << 200 << 6000;
    }

    void aCrowdedGraphCanBeReadBeforeTheZoomEnds()
    {
        QFETCH(const int, nodes);
        QFETCH(const int, edges);
        Driver lab("graph");
        Random random(1);
        QString rows = "from,to,cost\n";
        for (int edge = 0; edge < edges; ++edge)
            rows += fill(QStringLiteral("town%1,town%2,%3\n"), edge % nodes, random.below(toSize(nodes)),
                         1 + random.below(99));
        putFile(lab.folder.filePath("towns.csv"), rows.toUtf8());
        lab.window.files().open(lab.folder.filePath("towns.csv"));
        lab.settle();
        GraphWidget &board = graphOf(lab);
        QVERIFY(!board.graphGeometry().isDetailed());
        lab.photograph(QString("crowded-") + QTest::currentDataTag());

        for (qreal scale = 0; std::exchange(scale, board.viewport().scale) < board.viewport().scale;)
            board.zoomBy(1.5, board.graphGeometry().centreOf(Place{}));
        lab.photograph(QString("crowded-close-") + QTest::currentDataTag());
        const Graph &graph = static_cast<const GraphSetup &>(lab.bench().setup()).graph;
        const QString picture = drawingOf(board);
        QVERIFY(picture.contains(u'>' + graph.nodes.front().name + u'<'));
        QVERIFY(picture.count(QRegularExpression(R"(>\d+</text>)")) >= 4);
        QVERIFY(board.graphGeometry().textSize() >= 12);
    }

    void costsNeverCoverEachOther()
    {
        const Driver lab("graph");
        const SetupPtr diagonals =
            setupOf("graph", {{"dot", "graph { a [pos=\"0,0\"]; b [pos=\"100,100\"]; c [pos=\"0,100\"]; "
                                      "d [pos=\"100,0\"]; a -- b [weight=48]; c -- d [weight=11] }"}});
        lab.bench().restore({diagonals, "ucs"});
        const std::vector<QRectF> boxes = placeEdgeLabels(graphOf(lab).graphGeometry(), {{20, 14}, {20, 14}});
        QVERIFY(!boxes[0].isEmpty() && !boxes[1].isEmpty() && !boxes[0].intersects(boxes[1]));
    }

    void aCostIsWrittenAndReadBackInTheLanguagesWay()
    {
        installLanguage(Language::Indonesian);
        const auto backToEnglish = qScopeGuard([] { installLanguage(Language::English); });
        const Driver lab("graph");
        lab.bench().restore(
            {*freezeForDrawing(setupOf("graph", {{"dot", "graph { a -- b [weight=1.125] }"}})->clone()),
             "ucs"});
        QVERIFY(drawingOf(lab.board()).contains(">1,125<"));
        QTest::mouseDClick(&lab.board(), Qt::LeftButton, {},
                           graphOf(lab).graphGeometry().pointInViewOf(0).toPoint());
        QCOMPARE(lab.find<QLineEdit>("inlineEditor").text(), "1,125");
        lab.type("inlineEditor", "2,125");
        LAB_VERIFY_CONTAINS(lab.option("dot"), "2.125");
    }

    void aDrawingStaysInViewBesideANewLesson_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("720") << QSize(1280, 720);
        QTest::newRow("1080") << QSize(1920, 1080);
    }

    void aDrawingStaysInViewBesideANewLesson()
    {
        QFETCH(const QSize, size);
        Driver lab("graph", size);
        lab.bench().restore({setupOf("graph", {}), "bfs"});
        lab.click("drawTool");
        const QRect area = lab.board().viewport().area.toRect().adjusted(40, 60, -40, -60);
        for (const QPoint corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()})
            lab.clickBoard(corner);
        QTimer author;
        connect(&author, &QTimer::timeout, [] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->accept();
        });
        author.start(5);
        lab.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(eventually([&] { return lab.window.lessons().guide() != nullptr; }));
        lab.settle();
        lab.photograph(QString("drawing-beside-lesson-") + QTest::currentDataTag());
        QVERIFY(!lab.find("copyBanner").isVisible());
        const QRect shown = lab.board().visibleRegion().boundingRect();
        for (std::size_t node = 0; node < 4; ++node)
            QVERIFY(shown.contains(lab.board().boxOf(placeAt(node)).value_or(QRectF()).toRect()));
    }

    void fitShowsTheWholeTree()
    {
        Driver lab("knight");
        lab.press(Qt::Key_2, Qt::AltModifier);
        lab.press(Qt::Key_End);
        auto &tree = lab.find<TreeView>("tree");
        const auto isWhole = [&] {
            return std::ranges::all_of(tree.treeLayout().items, [&](const TreeItem &item) {
                return QRectF(tree.rect()).contains(tree.viewport().map(item.box));
            });
        };
        QVERIFY(!isWhole());
        tree.zoomActions().last()->trigger();
        QVERIFY(isWhole());
        lab.photograph("tree-fit");
        lab.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(isWhole());
        lab.click("follow");
        QVERIFY(!isWhole());
    }

    void aVeryWideGameTreeDrawsOnlyWhatIsInView()
    {
        Driver lab("tree");
        QStringList leaves;
        for (int leaf = 0; leaf < 99'999; ++leaf)
            leaves.append(QString::number(leaf % 89));
        lab.bench().restore({setupOf("tree", {{"tree", u'[' + leaves.join(u',') + u']'}}), "alpha-beta"});
        lab.settle();
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Left, Qt::Key_Left, Qt::Key_F6, Qt::Key_PageDown,
                                  Qt::Key_PageDown, Qt::Key_PageUp}) {
            lab.press(key);
            QApplication::processEvents();
        }
        LAB_VERIFY_CONTAINS(lab.text("boardNote"), "a leaf of value 0");
        // What takes the time is the length of the lines, and the root is now hundreds of screens away.
        static const QRegularExpression lineEnds(R"(<polyline[^>]*points=.([-\d.e+]+),\S+ ([-\d.e+]+),)");
        int lines = 0;
        for (const QRegularExpressionMatch &line : lineEnds.globalMatch(drawingOf(lab.board()))) {
            QVERIFY(std::abs(line.captured(1).toDouble() - line.captured(2).toDouble()) <
                    2 * lab.board().width());
            ++lines;
        }
        QVERIFY(lines > 10 && lines < 1000);
        lab.photograph("tree-wide");
    }
};

const bool zoomTestAdded = addSuite<ZoomTest>(__FILE__);

} // namespace lab::test

#include "zoom_test.moc"

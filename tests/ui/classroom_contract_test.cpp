#include "core/classroom/heuristic/check.h"
#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/classroom/growth/growth_panel.h"
#include "ui/export/slide_painter.h"
#include "ui/paint/painter_registry.h"

#include <QAction>

namespace lab::test {

/// What the window's classroom owes every puzzle. Races and Predict are held to every tab in their own tests.
class ClassroomContractTest : public QObject {
    Q_OBJECT

    static void addRows()
    {
        QTest::addColumn<QString>("puzzle");
        for (const Puzzle *puzzle : puzzles())
            QTest::newRow(puzzle->name) << puzzle->name;
    }

    static Document briefExample(const QString &puzzle)
    {
        const Document first = firstExample(*findPuzzle(puzzle));
        return {edited(*first.setup, {{"max-nodes", "300"}}).value(), first.algorithm};
    }

    /// The left half between the title and the counts, where the words never are.
    static QImage pictureOf(const Picture &frame)
    {
        QImage image(frame.size, QImage::Format_RGB32);
        QPainter painter(&image);
        frame.paint(painter);
        return image.copy(0, image.height() / 10, image.width() * 6 / 10, image.height() * 7 / 10);
    }

private slots:
    void slidesShowTheSearch_data() { addRows(); }
    void slidesShowTheSearch()
    {
        QFETCH(const QString, puzzle);
        const Document document = briefExample(puzzle);
        const RunPtr run = record(jobOf(document.setup, document.algorithm));
        const Storyboard storyboard = storyboardOf(*run, {.thinTo = 3}).value();
        for (const Slides::View view : {Slides::View::Board, Slides::View::Tree}) {
            SlidePainter painter({run, document.setup, storyboard, view, {640, 360}});
            const QImage first = pictureOf(painter.frame(0));
            QVERIFY(first == pictureOf(painter.frame(0)));
            QVERIFY(first != pictureOf(painter.frame(1)) || first != pictureOf(painter.frame(2)));
        }
    }

    void experimentsAreOfferedWhereTheyAreDeclared_data() { addRows(); }
    void experimentsAreOfferedWhereTheyAreDeclared()
    {
        QFETCH(const QString, puzzle);
        const Driver lab(puzzle);
        lab.bench().restore(briefExample(puzzle));
        lab.settle();
        QCOMPARE(lab.find<QAction>("ownHeuristic").isEnabled(), hasHeuristic(lab.bench().setup()));
        auto &growth = lab.find<QAction>("growth");
        QCOMPARE(growth.isEnabled(), lab.bench().puzzle().growth != nullptr);
        if (!growth.isEnabled())
            return;
        growth.trigger();
        const auto &window = lab.find<GrowthPanel>("growthPanel");
        QVERIFY(eventually(
            [&] { return window.chart().lines.size() >= 2 && !window.chart().lines[0].points.empty(); }));
    }

    void aCounterexampleCanBeDrawn_data() { addRows(); }
    void aCounterexampleCanBeDrawn()
    {
        QFETCH(const QString, puzzle);
        const Document document = firstExample(*findPuzzle(puzzle));
        const SetupPtr setup = freezeForDrawing(document.setup->clone()).value();
        if (!hasHeuristic(*setup) || setup->markedPlaces() == 0)
            return;
        const Job job = jobOf(setup, document.algorithm);
        const Scene scene{setup.get(), &job.algorithm};
        const BoardPainter &board = painterOf(setup->puzzle());
        const QRectF area(0, 0, 600, 400);
        const Viewport view = board.fit(scene, area, {});
        const auto centreOf = [&](Place place) {
            return board.centreOf(scene, place, view).value_or(QPointF(-1, -1));
        };
        const Place start = setup->origin().value_or(Place{});
        const Place end = execute(job).answer.moves.value_or(std::vector{start}).back();
        QVERIFY(area.contains(centreOf(start)) && area.contains(centreOf(end)) &&
                centreOf(start) != centreOf(end));
    }
};

const bool classroomContractTestAdded = addSuite<ClassroomContractTest>(__FILE__);

} // namespace lab::test

#include "classroom_contract_test.moc"

#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/suite.h"
#include "ui/boardkit/grid/square_grid.h"

#include <QBuffer>
#include <QSvgGenerator>
#include <QTest>

namespace lab::test {

class GridTest : public QObject {
    Q_OBJECT

    static SquareGrid gridOf(BoardSize size, Axes axes)
    {
        return {size, Viewport::fitting(QRectF(0, 0, size.width, size.height), QRectF(0, 0, 400, 300)), axes};
    }

private slots:
    void theAxesDecideTheCornerAndTheArrows()
    {
        const SquareGrid chess = gridOf({4, 3}, Axes::Chessboard);
        const SquareGrid screen = gridOf({4, 3}, Axes::Screen);
        QVERIFY(chess.squareAt({150, 10}) == (Square{1, 2}));
        QVERIFY(screen.squareAt({150, 10}) == (Square{1, 0}));
        QVERIFY(!screen.squareAt({150, -1}));
        QCOMPARE(screen.rectOf({1, 0}), QRectF(100, 0, 100, 100));
        QCOMPARE(chess.spots({}, squareName).toward(5, {0, 1}), 1U);
        QCOMPARE(screen.spots({}, squareName).toward(5, {0, 1}), 9U);
        QCOMPARE(screen.spots({}, squareName).toward(9, {0, 1}), 9U);
    }

    void aStrokeHasNoGapAndKeepsToItsLine()
    {
        Random random(1);
        const auto somewhere = [&] {
            return Square{toInt(random.below(40)) - 20, toInt(random.below(40)) - 20};
        };
        for (int round = 0; round < 200; ++round) {
            const Square from = somewhere();
            const Square to = somewhere();
            const int across = to.file - from.file;
            const int along = to.rank - from.rank;
            Square here = from;
            for (const Square next : squaresOnTheWay(from, to)) {
                QCOMPARE(std::abs(next.file - here.file) + std::abs(next.rank - here.rank), 1);
                here = next;
                QVERIFY(
                    2 * std::abs(((here.file - from.file) * along) - ((here.rank - from.rank) * across)) <=
                    std::abs(across) + std::abs(along));
            }
            QVERIFY(here == to);
        }
    }

    void smallSquaresStayShapesInADocument()
    {
        QBuffer text;
        QSvgGenerator svg;
        svg.setOutputDevice(&text);
        QPainter painter(&svg);
        gridOf({80, 60}, Axes::Screen).paintSquares(painter, [](Square square) {
            return square.file == square.rank ? qRgb(0x12, 0x34, 0x56) : qRgb(255, 255, 255);
        });
        painter.end();
        QVERIFY(text.data().contains("#123456") && !text.data().contains("<image"));
    }
};

const bool gridTestAdded = addSuite<GridTest>(__FILE__);

} // namespace lab::test

#include "grid_test.moc"

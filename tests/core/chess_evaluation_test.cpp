#include "core/base/random.h"
#include "core/puzzles/chess/evaluation.h"
#include "core/puzzles/chess/rules/diagram.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/moves.h"
#include "tests/support/chess_games.h"
#include "tests/support/suite.h"

#include <numeric>

Q_DECLARE_METATYPE(lab::chess::Term)

namespace lab::chess {
namespace {

std::vector<Position> positionsToEvaluate()
{
    Random random(4);
    std::vector<Position> positions;
    for (int game = 0; game < 20; ++game) {
        Position position;
        for (int ply = 0; ply < 300 && !legalMoves(position).empty(); ++ply) {
            const MoveList moves = legalMoves(position);
            position.make(moves[random.below(moves.size())]);
            positions.push_back(position);
        }
    }
    return positions;
}

} // namespace

class ChessEvaluationTest : public QObject {
    Q_OBJECT

    const std::vector<Position> positions_ = positionsToEvaluate();

private slots:
    void theStartIsLevel() { QVERIFY(termsOf(Position()) == TermValues{}); }

    void counts_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<Term>("term");
        QTest::addColumn<int>("value");
        const QString kingsPawn = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";
        QTest::newRow("material") << "1r2k3/7p/8/8/8/8/8/1NBQK3" << Term::Material << 15 - 6;
        QTest::newRow("30 moves against 20") << kingsPawn << Term::Mobility << 10;
        QTest::newRow("a pawn in the centre") << kingsPawn << Term::Centre << 2 + 1;
        QTest::newRow("the king in an endgame") << "k7/8/8/8/3K4/8/8/8" << Term::Centre << 6;
        QTest::newRow("castled") << "q3k3/p5p1/1p3p2/3p4/3P4/1P6/P4PPP/Q5K1" << Term::KingSafety << 3 + 6;
        QTest::newRow("attacks by the king") << "4k3/R7/8/8/8/8/8/4K3" << Term::KingSafety << 3;
        QTest::newRow("doubled") << "4k3/ppp5/8/8/8/1P6/PP6/4K3" << Term::PawnStructure << -2;
        QTest::newRow("isolated") << "4k3/ppp5/8/8/8/8/P1P5/4K3" << Term::PawnStructure << -4;
        QTest::newRow("passed") << "4k3/P7/1P6/8/8/8/8/4K3" << Term::PawnStructure << 12 + 7;
        QTest::newRow("a near knight") << "n3k3/8/4N3/8/8/8/8/4K3" << Term::KingTropism << 2 * 5;
    }

    void counts()
    {
        QFETCH(const QString, board);
        QFETCH(const Term, term);
        QFETCH(const int, value);
        QCOMPARE(termsOf(parseFen(board).value())[term], value);
    }

    void swappingColoursNegatesEveryTerm()
    {
        for (const Position &position : positions_) {
            for (const Term term : allTerms)
                QVERIFY2(termsOf(mirrored(position))[term] == -termsOf(position)[term],
                         qPrintable(fenOf(position)));
        }
    }

    void theSideToMoveDoesNotMatter()
    {
        for (const Position &position : positions_)
            QVERIFY(position.inCheck() || termsOf(position.after(Move::null())) == termsOf(position));
    }

    void sharesLieOnPiecesAndAddUp()
    {
        for (const Position &position : positions_) {
            const ByTerm<SquareShares> shares = sharesOf(position);
            for (const Term term : allTerms) {
                QCOMPARE(std::reduce(shares[term].begin(), shares[term].end()), termsOf(position)[term]);
                for (const Square empty : SquaresOf(~position.occupied()))
                    QVERIFY(shares[term][indexOf(empty)] == 0);
            }
        }
    }

    void eachWeightScalesItsOwnTerm()
    {
        for (const Term term : allTerms) {
            Weights weights;
            weights[term] = 7;
            QCOMPARE(evaluate(positions_[50], weights), 7 * termsOf(positions_[50])[term]);
            QVERIFY(defaultWeights[term] > 0 && defaultWeights[term] < largestWeights[term]);
        }
    }
};

const bool chessEvaluationTestAdded = test::addSuite<ChessEvaluationTest>(__FILE__);

} // namespace lab::chess

#include "chess_evaluation_test.moc"

#include "core/base/random.h"
#include "core/puzzles/chess/files/chess_file.h"
#include "core/puzzles/chess/files/pgn_writer.h"
#include "core/puzzles/chess/files/record_editing.h"
#include "core/puzzles/chess/rules/move_text.h"
#include "core/puzzles/chess/rules/moves.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace lab::chess {
namespace {

GameRecord gameToEdit(const QString &text)
{
    return ChessFile::fromText(text).value().read(1).value();
}

/// "2:Nf3" plays a move after ply 2, and "2" takes back to it.
Result<> applyEdit(GameRecord &game, const QString &edit)
{
    const std::size_t ply = edit.section(u':', 0, 0).toUInt();
    if (!edit.contains(u':'))
        return takeBackTo(game, ply);
    return playAfter(game, ply,
                     parseMove(mainLineOf(game).positions().at(ply), edit.section(u':', 1)).value());
}

} // namespace

class RecordEditingTest : public QObject {
    Q_OBJECT

private slots:
    void edits_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("edits");
        QTest::addColumn<QString>("after");
        QTest::newRow("at the end") << "e4" << "1:e5" << "1. e4 e5";
        QTest::newRow("the same move") << "e4 e5 Nf3" << "1:e5" << "1. e4 e5 2. Nf3";
        QTest::newRow("another move")
            << "e4 e5 {a} (c5) Nf3" << "1:d5" << "1. e4 d5 (1... e5 {a} 2. Nf3) (1... c5)";
        QTest::newRow("into a variation")
            << "e4 e5 (c5 {a} Nf3)" << "1:c5 2:Nf3" << "1. e4 c5 {a} (1... e5) 2. Nf3";
        QTest::newRow("bare moves back") << "e4 {a} e5 Nf3" << "1" << "1. e4 {a}";
        QTest::newRow("annotated moves back")
            << "e4 e5 Nf3 Nc6 {a}" << "3 2 1" << "1. e4 (1. e4 e5 2. Nf3 Nc6 {a})";
        QTest::newRow("back and again") << "e4 e5 {a} Nf3" << "1 1:e5 2:Nf3" << "1. e4 e5 {a} 2. Nf3";
        QTest::newRow("back and elsewhere") << "e4 e5 {a}" << "1 1:c5" << "1. e4 c5 (1... e5 {a})";
        QTest::newRow("back to the start") << "e4 {a} e5" << "0" << "{1. e4 (a) 1... e5}";
    }

    void edits()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, edits);
        QFETCH(const QString, after);
        GameRecord game = gameToEdit(before);
        for (const QString &edit : edits.split(u' '))
            QCOMPARE(test::errorOf(applyEdit(game, edit)), "");
        QCOMPARE(moveTextOf(game.start, game.mainLine), after);
    }

    void aChangeReopensTheGame()
    {
        GameRecord game = gameToEdit("[Termination \"time forfeit\"][PlyCount \"2\"] e4 e5 1-0");
        QVERIFY(applyEdit(game, "1:e5"));
        QCOMPARE(game.result, GameResult::WhiteWins);
        QVERIFY(applyEdit(game, "1:c5"));
        QCOMPARE(game.result, GameResult::Unfinished);
        QVERIFY(game.tags.empty());
        game.setResult(GameResult::Draw);
        QVERIFY(pgnOf(game).endsWith("1/2-1/2\n\n"));
    }

    void refusesWhatCouldNotBeReadAgain()
    {
        const int depth = deepestVariation;
        GameRecord game =
            gameToEdit("e4 e5 " + QString("(c5 ").repeated(depth) + QString(")").repeated(depth));
        const GameRecord before = game;
        LAB_VERIFY_CONTAINS(test::errorOf(applyEdit(game, "0:d4")), "the limit is 100");
        QVERIFY(!playAfter(game, 1, game.mainLine.moves.front().move));
        QVERIFY(!playAfter(game, 3, Move::null()));
        QVERIFY(game == before);
    }

    void noEditLosesAnAnnotation()
    {
        const GameRecord opened =
            gameToEdit("{n0} a3 {n1} ({n2} b3 {n3} a6 {n4}) {n5} a6 $77 (b6 (c6 {n6})) b3 {n7} b6");
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            GameRecord game = opened;
            for (int edit = 0; edit < 12; ++edit) {
                const GameLine line = mainLineOf(game);
                const std::size_t ply = random.below(line.positions().size());
                // So few choices that an edit often meets a variation.
                const Move move = legalMovesInBoardOrder(line.positions()[ply])[random.below(8U)];
                const bool plays = random.below(3) > 0;
                QVERIFY(plays ? playAfter(game, ply, move) : takeBackTo(game, ply));
                QVERIFY(plays ? game.mainLine.moves.at(ply).move == move : game.mainLine.moves.size() == ply);
            }
            const QString text = pgnOf(game);
            for (const char *note : {"n0", "n1", "n2", "n3", "n4", "n5", "n6", "n7", "$77"})
                QVERIFY2(text.count(note) == 1, qPrintable(note + text));
            QVERIFY(gameToEdit(text).mainLine == game.mainLine);
        }
    }
};

const bool recordEditingTestAdded = test::addSuite<RecordEditingTest>(__FILE__);

} // namespace lab::chess

#include "record_editing_test.moc"

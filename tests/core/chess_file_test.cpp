#include "core/puzzles/chess/files/chess_file.h"
#include "core/puzzles/chess/files/epd.h"
#include "core/puzzles/chess/files/pgn_writer.h"
#include "core/puzzles/chess/rules/fen.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace lab::chess {

class ChessFileTest : public QObject {
    Q_OBJECT

    const QString board_ = "4k3/8/8/8/8/8/4P3/4K3";

private slots:
    void tellsTheFormats_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("positions");
        QTest::addColumn<QString>("fields");
        QTest::newRow("FEN") << board_ + " b - - 3 9\n" << true << "b - - 3 9";
        QTest::newRow("board alone") << board_ << true << "w - - 0 1";
        QTest::newRow("label") << "Black to play\nFEN: \"" + board_ + " b - - 3 9\"" << true << "b - - 3 9";
        for (const QString words :
             {"Black to move", "Hitam jalan", "Hitam melangkah", "Giliran hitam",
              "# Puzzle 3: black to play and win", "Side to move: Black", "Black's turn"})
            QTest::newRow(qPrintable(words)) << words + u'\n' + board_ << true << "b - - 0 1";
        QTest::newRow("side below") << board_ + "\nBlack to move" << true << "b - - 0 1";
        QTest::newRow("side in a comment")
            << "[FEN \"" + board_ + "\"] {Black to move} *" << false << "b - - 0 1";
        QTest::newRow("EPD") << board_ + " b - - bm Kd7; hmvc 3; fmvn 9;" << true << "b - - 3 9";
        QTest::newRow("EPD with counters") << board_ + " b - - 3 9 ;D1 5" << true << "b - - 3 9";
        QTest::newRow("two FENs") << board_ + " b\n" + board_ + " w" << true << "b - - 0 1";
        QTest::newRow("numbered") << "1. " + board_ + " b - - 3 9" << true << "b - - 3 9";
        QTest::newRow("unquoted tag")
            << "[FEN " + board_ + " b - - 3 9]\n[SetUp \"1\"]" << false << "b - - 3 9";
        QTest::newRow("tags alone") << "[FEN \"" + board_ + " b - - 3 9\"]\n\n[FEN \"" + board_ + "\"]"
                                    << false << "b - - 3 9";
        QTest::newRow("PGN") << "[FEN \"" + board_ + " b - - 3 9\"]" << false << "b - - 3 9";
    }

    void tellsTheFormats()
    {
        QFETCH(const QString, text);
        QFETCH(const bool, positions);
        QFETCH(const QString, fields);
        const ChessFile file = ChessFile::fromPasted(text).value();
        QCOMPARE(file.holdsPositions(), positions);
        QCOMPARE(fenOf(file.read(1).value().start), board_ + u' ' + fields);
    }

    void listsGames()
    {
        const QString text =
            "[Event \"Club\"][White \"Ana\"][Black \"Budi\"][Date \"2026.03.01\"] 1. e4 1-0\n"
            "[Event \"No moves\"][Date \"????.??.??\"]\n\n"
            "[Event \"?\"][Black \"Citra\"] 1. e5 0-1\n"
            "1. d4 ½-½";
        const ChessFile file = ChessFile::fromText(text).value();
        QStringList titles;
        for (const FileEntry &entry : file.entries())
            titles.append(titleOf(entry));
        QCOMPARE(titles,
                 QStringList({"Ana – Budi, Club, 2026.03.01, 1-0", "No moves", "? – Citra, 0-1", "1/2-1/2"}));
        LAB_VERIFY_CONTAINS(test::errorOf(file.read(7)), "no game 7: the last is game 4");
        QVERIFY(!file.read(0));
    }

    void listsPositions()
    {
        const QString text = "# Endings\n" + board_ + " w - - bm e4 e3; id \"one; two\";\n\n" +
                             "8/8/8/8/8/8/8/K7 w - - id \"bad\";\n" + board_ + " b - -";
        const ChessFile file = ChessFile::fromText(text).value();
        QCOMPARE(file.entries().size(), 3U);
        QCOMPARE(titleOf(file.entries()[0]), "one; two");
        QCOMPARE(file.read(1).value().tag(u"Event"), "one; two");
        QCOMPARE(file.read(1).value().mainLine.introduction, QStringList({"# Endings", "bm e4 e3"}));
        QCOMPARE(parseEpd(text.section(u'\n', 1, 1)).value().operands(u"bm"), QStringList({"e4", "e3"}));
        LAB_VERIFY_CONTAINS(test::errorOf(file.read(2)), "line 4: Position 2: ");
        QVERIFY(file.read(3));
    }

    void aPositionHasItsTitleAndSolution()
    {
        const QString text = "1. Pawn first\n" + board_ + " w\n1. e4 Kd7\nKing first\n" + board_ +
                             " b\nBlack to move\nSolution: 1... Kd8\nSo it draws.\n\nNo solution\n" + board_;
        const ChessFile file = ChessFile::fromText(text).value();
        QStringList read;
        for (const FileEntry &entry : file.entries()) {
            const GameRecord game = file.read(toInt(read.size()) + 1).value();
            read.append(titleOf(entry) + ": " + moveTextOf(game.start, game.mainLine));
        }
        QCOMPARE(read,
                 QStringList({"1. Pawn first: {1. Pawn first} 1. e4 Kd7",
                              "King first: {King first} {Black to move} {Solution:} 1... Kd8 {So it draws.}",
                              "No solution: {No solution}"}));
    }

    void wordsGiveTheSideOnlyWhereTheirBoardIsPlain()
    {
        const auto sides = [&](const QString &layout) {
            const ChessFile file = ChessFile::fromText(layout.arg(board_)).value();
            QString read;
            for (int number = 1; std::cmp_less_equal(number, file.entries().size()); ++number) {
                const Result<GameRecord> game = file.read(number);
                if (game)
                    read += fenOf(game->start).section(u' ', 1, 1);
                else
                    read += game.error().message.contains("whose move") ? "?" : game.error().message;
            }
            return read;
        };
        QCOMPARE(sides("Black to move\n%1\nWhite to move\n%1\nHitam jalan\n%1"), "bwb");
        QCOMPARE(sides("%1\nBlack to move\n\n%1\nWhite to move"), "bw");
        QCOMPARE(sides("%1\nBlack to move\n%1\nWhite to move\n%1\nWhite to move"), "???");
        QCOMPARE(sides("Black to move\n\n%1\n%1\n%1 w"), "b?w");
        QCOMPARE(sides("White to move\n%1\n%1"), "ww");
    }

    void aDamagedPositionKeepsItsPlace()
    {
        for (const char *damaged :
             {"4k3 8/8/8/8/8/4P3/4K3", "?k3/8/8/8/8/8/4P3/4K3 w", "4k3888884P34K3 w - - 0 1"}) {
            const ChessFile file = ChessFile::fromText(damaged + ("\n" + board_)).value();
            LAB_VERIFY_CONTAINS(test::errorOf(file.read(1)), "line 1: Position 1: ");
            QVERIFY(file.read(2));
        }
    }

    void refusesOtherText()
    {
        LAB_VERIFY_CONTAINS(test::errorOf(ChessFile::fromPasted(" \n")), "empty");
        LAB_VERIFY_CONTAINS(test::errorOf(ChessFile::fromPasted("from,to\nBogor,Garut")), "\"from,to\"");
    }

    void takesAnEncodingAndNamesTheFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("club.pgn");
        test::putFile(path, "[White \"Ren\xE9\"]\r\n1. e4 *\r\n[White \"B\"]\r\n1. e5 *\r\n");
        QCOMPARE(ChessFile::open(path).error().option, encodingOption);
        const ChessFile file = ChessFile::open(path, {"ISO-8859-1"}).value();
        QCOMPARE(file.entries().front().white, "René");
        LAB_VERIFY_CONTAINS(test::errorOf(file.read(2)), "club.pgn: line 4: Game 2, move 1: \"e5\"");
    }
};

const bool chessFileTestAdded = test::addSuite<ChessFileTest>(__FILE__);

} // namespace lab::chess

#include "chess_file_test.moc"

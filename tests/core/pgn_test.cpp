#include "core/base/random.h"
#include "core/puzzles/chess/files/chess_file.h"
#include "core/puzzles/chess/files/pgn_writer.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/moves.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace lab::chess {
namespace {

Result<GameRecord> pastedGame(const QString &text, int number = 1)
{
    return ChessFile::fromPasted(text).and_then([&](const ChessFile &file) { return file.read(number); });
}

/// The moves and the result as we write them, or the error.
QString readBack(const QString &text, int number = 1)
{
    const Result<GameRecord> game = pastedGame(text, number);
    return game ? moveTextOf(game->start, game->mainLine) + u' ' + pgnText(game->result)
                : test::errorOf(game);
}

QStringList randomComments(Random &random)
{
    static const QStringList words{"good", "[%clk 0:01:02]", "50", "%", "1-0", "(really)", ";",
                                   "é",    "[Event \"x\"]",  "$3"};
    QStringList comments;
    while (random.below(5) == 0) {
        QStringList comment;
        for (int left = 1 + random.below(20); left > 0; --left)
            comment.append(words[random.below(words.size())]);
        comments.append(comment.join(u' '));
    }
    return comments;
}

RecordedLine randomLine(Random &random, Position position, int depth)
{
    RecordedLine line{.introduction = randomComments(random)};
    for (int left = 1 + random.below(depth == 0 ? 60 : 6); left > 0; --left) {
        const MoveList moves = legalMoves(position);
        if (moves.empty())
            break;
        const bool passes = !position.inCheck() && random.below(30) == 0;
        RecordedMove recorded{passes ? Move::null() : moves[random.below(moves.size())]};
        while (random.below(6) == 0)
            recorded.nags.push_back(random.below(256));
        recorded.comments = randomComments(random);
        while (depth < 3 && random.below(7) == 0) {
            recorded.variations.push_back(randomLine(random, position, depth + 1));
            recorded.variations.back().afterword = randomComments(random);
        }
        position.make(recorded.move);
        line.moves.push_back(std::move(recorded));
    }
    return line;
}

} // namespace

class PgnTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char *name, const QString &text, const QString &moves) {
            QTest::newRow(name) << text << moves;
        };
        const QString plain = "1. e4 e5 2. Nf3 *";
        row("no numbers", "e4 e5 Nf3", plain);
        row("no spaces", "1.e4 1...e5 2.Nf3*", plain);
        row("BOM and CRLF", "\uFEFF[White \"A\"]\r\n\r\n1. e4 e5\r\n2. Nf3 *\r\n", plain);
        row("web page", "1.\u00A0e4\u2009 1…e5\u202F2.\u200B♘f3", plain);
        row("coordinates", "e2e4, e7-e5, Ng1-f3", plain);
        row("escape line", "% made up\n1. e4 e5\n%2. d4\n2. Nf3", plain);
        row("heading and fence", "Ana - Budi, 2026 (C40)\n```pgn\n1. e4 e5 2. Nf3 *\n```\nEnjoy!",
            "{Ana - Budi, 2026 (C40)} 1. e4 e5 2. Nf3 {Enjoy!} *");
        row("a line for each word", "1\ne4\ne5\n2\nNf3", plain);
        row("words after the result", "1. e4 1-0 Black left", "1. e4 {Black left} 1-0");
        row("castling with dashes", "[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 9\"] 0–0 O–O–O ½–½",
            "9. O-O O-O-O 1/2-1/2");
        row("spaced result", "1. f3 e5 2. g4 Qh4 # 0 – 1", "1. f3 e5 2. g4 Qh4# 0-1");
        row("result in the tag only", "[Result \"1-0\"] 1. e4", "1. e4 1-0");
        row("en passant", "1. e4 a6 2. e5 d5 3. exd6 e.p.", "1. e4 a6 2. e5 d5 3. exd6 *");
        row("promotion", "[FEN \"8/1P5k/8/8/8/8/8/K7 w\"] b8(N)", "1. b8=N *");
        row("null moves", "1. e4 -- 2. d4 Z0", "1. e4 -- 2. d4 -- *");
        row("glyphs", "1. e4!? e5± 2. d4 +- $140 d5 =", "1. e4 $5 1... e5 $16 2. d4 $18 $140 2... d5 $10 *");
        row("comments", "{a} 1. e4 {b\n c}{} ; d\ne5 * {e}", "{a} 1. e4 {b c} {d} 1... e5 {e} *");
        row("a brace in a line comment", "1. e4 ; {so}", "1. e4 {(so)} *");
        row("variations", "1. e4 ({a} 1. d4 d5 (1... f5)) {b} (1. c4) e5",
            "1. e4 ({a} 1. d4 d5 (1... f5)) {b} (1. c4) 1... e5 *");
        row("result of a variation", "1. e4 (1. d4 1-0) e5 0-1", "1. e4 (1. d4 {1-0}) 1... e5 0-1");
        row("variation without moves", "1. e4 () ({a}) e5", "1. e4 {a} 1... e5 *");
    }

    void reads()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, moves);
        QCOMPARE(readBack(text), moves);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QString &text, const QString &message) {
            QTest::newRow(name) << text << message;
        };
        const QString shuffle = "Nf3 Nf6 Ng1 Ng8 ";
        row("illegal", "[White \"A\"]\n\n1. e4 e5 2. Ke3", "line 3: Game 1, move 2: \"Ke3\" is illegal");
        row("ambiguous", "1. d4 d5 2. Nf3 a6 3. Nd2", "Game 1, move 3: \"Nd2\" is ambiguous");
        row("in a variation", "1. e4 e5 (1... e4)", "move 1 of a variation: \"e4\"");
        row("a first move that is none", "1. hello Nf3", "\"hello\"");
        row("a piece apart from its square", "1. e4 e5 2. N f3", "\"N\"");
        row("open comment", "1. e4\n{oops e5", "line 2: Game 1: The comment \"{oops e5\"");
        row("open variation", "1. e4\n(1. d4\nd5", "line 2: Game 1: The variation");
        row("stray bracket", "1. e4 )", "closes no variation");
        row("variation first", "[White \"A\"] (1. d4) 1. e4", "must come after");
        row("broken tag", "[White \"A]\n1. e4", "is not a tag");
        row("impossible start", "[FEN \"8/8/8/8/8/8/8/K7 w - - 0 1\"] *", "king");
        row("variant", "[Variant \"Atomic\"] 1. e4", "\"Atomic\"");
        row("two results", "[Result \"1-0\"]\n1. e4 0-1", "line 2: Game 1: The Result tag says 1-0, but");
        const QString mate = "1. f3 e5\n2. g4 Qh4# ";
        row("a tag against a mate", "[Result \"1-0\"]\n" + mate + "*",
            "line 1: Game 1: The result is 1-0, but Black has given checkmate");
        row("a result against a mate", mate + "1-0", "line 2: Game 1: The result is 1-0");
        row("a draw after a mate", mate + "1/2-1/2", "Correct it to 0-1");
        row("two Result tags", "[Result \"1-0\"]\n[Result \"0-1\"]\n1. e4", "\"Result\" is given twice");
        row("two starts", "[FEN \"k7/8/8/8/8/8/8/K7\"]\n[FEN \"k7/8/8/8/8/8/8/1K6\"]",
            "\"FEN\" is given twice");
        row("moves after the result", "1. e4 e5 1-0 2. Nf3 Nc6", "\"2. Nf3 Nc6\" stands after the result");
        row("moves below the result", "[White \"A\"] e4 e5 1-0\n\nNf3 Nc6",
            "line 3: Game 1: \"Nf3 Nc6\" stands after");
        row("a variation after the result", "1. e4 1-0 (1. d4)", "after the result");
        row("a tag among the moves", "1. e4 e5\n[Site \"x\"]\n2. Nf3 *", "stands among the moves");
        row("no beginning", "15. Nf3 Nf6", "no FEN tag");
        row("too deep", "1. e4 " + QString("(1. d4 ").repeated(50'000), "the limit is 100.");
        row("too long", shuffle.repeated(5'001), "The game is too long");
    }

    void refuses()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        LAB_VERIFY_CONTAINS(readBack(text), message);
    }

    void aFaultBlocksNoOtherGame_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char *fault :
             {"1. e5 *", "1. e4 {open", "1. e4 (1. d4 *", "[Site \"x]\n1. e4 *", "1. e4 ) *"})
            QTest::newRow(fault) << QString(fault);
    }

    void aFaultBlocksNoOtherGame()
    {
        QFETCH(const QString, fault);
        const QString text = "1. c4 1-0\n[Event \"B\"]\n" + fault + "\n[Event \"C\"]\n1. d4 {fine} 0-1";
        QCOMPARE(readBack(text, 1), "1. c4 1-0");
        LAB_VERIFY_CONTAINS(readBack(text, 2), "Game 2");
        QCOMPARE(readBack(text, 3), "1. d4 {fine} 0-1");
    }

    void countingFromOneAgainBeginsAGame()
    {
        const QString text = "1. e4 {a}\n1... e5\n1. d4 d5 (\n1... f5)";
        QCOMPARE(readBack(text, 1), "1. e4 {a} 1... e5 *");
        QCOMPARE(readBack(text, 2), "1. d4 d5 (1... f5) *");
    }

    void tagsKeepTheirText_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("value");
        QTest::newRow("escapes") << "[Site \"a \\\"b\\\"] \\\\\"]" << "a \"b\"] \\";
        QTest::newRow("bare quotes") << "[Site \"The \"Rook\" Inn\"]" << "The \"Rook\" Inn";
        QTest::newRow("bare backslash") << "[Site \"C:\\\"]" << "C:\\";
        QTest::newRow("curly quotes") << "[ Site “Bogor” ] [Round “1”]" << "Bogor";
    }

    void tagsKeepTheirText()
    {
        QFETCH(const QString, tag);
        QFETCH(const QString, value);
        const GameRecord game = pastedGame(tag + "\n*").value();
        QCOMPARE(game.tag(u"Site"), value);
        QCOMPARE(pastedGame(pgnOf(game)).value().tag(u"Site"), value);
    }

    void aGameIsSavedAsItWas_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const QString &tags, const QString &moves) {
            QTest::newRow(name) << tags + "\n\n" + moves + "\n\n";
        };
        const QString white = "[White \"A\"]";
        QTest::newRow("no tags") << "{First} 1. e4 *\n\n";
        row("missing tags", white, "1. e4 *");
        row("tags twice", "[Event \"A\"]\n[Event \"B\"]\n[Annotator \"C\"]\n[Annotator \"\"]", "1. e4 *");
        row("a result in the tag alone", "[Result \"1-0\"]", "1. e4 *");
        row("a result after the moves alone", "[Result \"*\"]", "1. e4 1-0");
        row("a result of its own", "[Result \"+/-\"]", "*");
        row("the usual start", "[FEN \"" + fenOf(Position()) + "\"]", "1. e4 *");
        row("escapes", "% one\n%two\n" + white, "1. e4 *");
        row("paragraphs", white, "1. e4 {One  {line.\n- next\n\nAnother.} 1... e5 *");
        row("a closing brace", white, "1. e4 ; {so}\n1... e5 *");
    }

    void aGameIsSavedAsItWas()
    {
        QFETCH(const QString, text);
        QCOMPARE(pastedGame(text).map(pgnOf).value_or(readBack(text)), text);
        QCOMPARE(pastedGame(text + text, 2).map(pgnOf).value_or(readBack(text + text, 2)), text);
    }

    void aStoredGameOpensWhateverItsResult()
    {
        const QString text = "[Result \"1-0\"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n\n";
        QCOMPARE(ChessFile::readStored(text).map(pgnOf).value_or(""), text);
        QVERIFY(test::trySetup("chess", {{"record", text}}));
    }

    void noLineBetweenGamesIsLost()
    {
        const QStringList lines{"% n0",
                                "Round n00",
                                "[White \"n01\"]",
                                "1. e4",
                                "%n02",
                                "e5 1-0 n03",
                                "{n04}",
                                "",
                                "[Diagram]",
                                "; n05",
                                "# n06",
                                "1. d4 d5",
                                "Sicilian n07: 1. e4 c5",
                                "% n08"};
        const ChessFile file = ChessFile::fromText(lines.join(u'\n')).value();
        QCOMPARE(file.entries().size(), 3U);
        QString saved;
        for (const int number : {1, 2, 3})
            saved += pgnOf(file.read(number).value());
        for (const char *kept :
             {"% n0\n", "n00", "n01", "%n02", "n03", "n04", "[Diagram]", "n05", "n06", "n07", "% n08"})
            QCOMPARE(saved.count(kept), 1);
    }

    void aNewGameHasTheSevenTags()
    {
        QCOMPARE(pgnOf(pastedGame("4k3/8/8/8/8/8/4P3/4K3 b - - 0 23\nKd7 e4 ½-½").value()),
                 "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
                 "[Black \"?\"]\n[Result \"1/2-1/2\"]\n[SetUp \"1\"]\n"
                 "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 23\"]\n\n23... Kd7 24. e4 1/2-1/2\n\n");
    }

    void writingLosesNothing()
    {
        Random random(1);
        const Position blackFirst = parseFen("r3k2r/1P4pp/8/8/3p4/8/2P3p1/R3K2R b KQkq - 3 17").value();
        for (int round = 0; round < 100; ++round) {
            GameRecord game = newGame(round % 2 == 0 ? Position() : blackFirst);
            game.setResult(static_cast<GameResult>(random.below(4)));
            game.mainLine = randomLine(random, game.start, 0);
            if (mainLineOf(game).status() == GameStatus::Checkmate)
                game.setResult(GameResult::Unfinished);
            const QString text = pgnOf(game);
            const Result<GameRecord> back = pastedGame(text + text, 2);
            QVERIFY2(back == game, qPrintable(test::errorOf(back) + text));
            QCOMPARE(pgnOf(*back), text);
            for (const QString &line : text.split(u'\n'))
                QVERIFY2((line.size() < 80 || line.contains(u'{')) && !line.startsWith(u'%'),
                         qPrintable(line));
        }
    }

    void whateverIsReadCanBeSaved()
    {
        const QStringList clean{
            "[Event \"A\"]\n\n{a} 1. e4 $1 (1. d4 {b} d5 (1... f5!)) e5 ; c\n2. Nf3 1-0\n",
            "%x\nOpen: 1. e4 {a\n\nb}\ne5 2. Nf3 *\nMore words\n1. d4 --\n",
            "Mate\nk7/8/1K6/8/8/8/8/7R w - - id \"a\";\n1. Rh8#\n\n[FEN k7/8/8/8/8/8/8/K7]\n"};
        const QString marks = "{}()[]\"\\;%$.*-+=!\n 01e½";
        Random random(2);
        for (int round = 0; round < 3000; ++round) {
            QString text = clean[round % clean.size()];
            for (int edits = 1 + random.below(3); edits > 0; --edits)
                text.replace(random.below(text.size()), random.below(2), marks[random.below(marks.size())]);
            if (const Result<GameRecord> game = pastedGame(text, 1 + random.below(2)))
                QVERIFY2(pastedGame(pgnOf(*game)).map(pgnOf) == pgnOf(*game),
                         qPrintable(text + pgnOf(*game)));
        }
    }
};

const bool pgnTestAdded = test::addSuite<PgnTest>(__FILE__);

} // namespace lab::chess

#include "pgn_test.moc"

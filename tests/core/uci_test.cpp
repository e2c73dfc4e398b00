#include "core/puzzles/chess/uci/uci_server.h"
#include "tests/support/suite.h"

namespace lab::test {

/// A server with all that it has written.
class UciDialogue {
public:
    UciDialogue &say(const QString &lines)
    {
        for (const QString &line : lines.split(u'\n'))
            running = server.handle(line);
        return *this;
    }

    QStringList heard(const QString &start = {})
    {
        const std::scoped_lock lock(mutex_);
        QStringList lines = lines_;
        lines.removeIf([&](const QString &line) { return !line.startsWith(start); });
        return lines;
    }

    bool hears(const QString &start)
    {
        return eventually([&] { return !heard(start).isEmpty(); });
    }

private:
    std::mutex mutex_;
    QStringList lines_;

public:
    bool running = true;
    chess::UciServer server{[this](const QString &line) {
        const std::scoped_lock lock(mutex_);
        lines_.append(line);
    }};
};

class UciTest : public QObject {
    Q_OBJECT

    static constexpr const char *mateInOne = "position fen 7k/8/6K1/8/8/8/8/1R6 w - - 0 1";

private slots:
    void introducesItself()
    {
        UciDialogue dialogue;
        const QStringList lines = dialogue.say("uci").heard();
        QVERIFY(lines.front().startsWith("id name Puzzle Lab"));
        QCOMPARE(lines.back(), "uciok");
        QVERIFY(dialogue.running);
        QVERIFY(!dialogue.say("quit").running);
    }

    void unknownInputIsIgnored()
    {
        UciDialogue dialogue;
        dialogue.say("\nhello there\ndebug on\nstop\nponderhit\nsetoption\nsetoption name Style value go\n"
                     "setoption name Hash value lots\nsetoption name hash value -5\nucinewgame");
        QCOMPARE(dialogue.heard(), QStringList());
        QCOMPARE(dialogue.say(" please \t isready\r").heard(), QStringList{"readyok"});
        QVERIFY(dialogue.say("go briskly depth 2 nodes many").hears("bestmove"));
    }

    void isReadyDuringASearch()
    {
        UciDialogue dialogue;
        QVERIFY(dialogue.say("position startpos moves e2e4\ngo infinite").hears("info depth 2"));
        QCOMPARE(dialogue.say("isready").heard("readyok").size(), 1);
        QVERIFY(dialogue.heard("bestmove").isEmpty());
        QCOMPARE(dialogue.say("stop\nstop").heard("bestmove").size(), 1);
    }

    void aFinishedSearchWaitsIfToldTo()
    {
        for (const auto &[go, release] : {std::pair("go infinite", "stop"),
                                          {"go ponder wtime 9000", "stop"},
                                          {"go ponder wtime 9000", "ponderhit"}}) {
            UciDialogue dialogue;
            dialogue.say(mateInOne).say(go);
            // One line for the depth, and one for the end of the search.
            QVERIFY(eventually([&] { return dialogue.heard().filter("score mate 1").size() == 2; }));
            QVERIFY(dialogue.say("isready").heard("bestmove").isEmpty());
            QVERIFY(dialogue.say(release).hears("bestmove"));
            QCOMPARE(dialogue.say("quit").heard("bestmove"), QStringList{"bestmove b1b8"});
        }
    }

    void answersAreInUciNotation()
    {
        for (const auto &[input, answer] :
             {std::pair("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3", "bestmove 0000"),
              {"position fen k7/8/1Q6/8/8/8/8/6K1 b - - 0 1\ngo movetime 10", "bestmove 0000"},
              {"position fen 7k/P7/6K1/8/8/8/8/8 w - - 0 1\ngo mate 1", "bestmove a7a8q"},
              {"position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo searchmoves e1g1 depth 1", "bestmove e1g1"}}) {
            UciDialogue dialogue;
            QVERIFY2(dialogue.say(input).hears("bestmove"), input);
            QCOMPARE(dialogue.heard("bestmove").front().section(u' ', 0, 1), answer);
        }
    }

    void aRefusedPositionGetsNoMove()
    {
        for (const char *position :
             {"position fen 8/8/8/8/8/8/8/4K3 w - - 0 1", "position startpos moves e2e5"}) {
            UciDialogue dialogue;
            QCOMPARE(dialogue.say(position).heard("info string").size(), 1);
            QVERIFY(dialogue.say("go depth 1").hears("bestmove 0000"));
            QVERIFY(dialogue.say(mateInOne).say("go depth 1").hears("bestmove b1b8"));
        }
    }

    void theClockIsThatOfTheSideToMove()
    {
        const chess::Position position = chess::parseUciPosition({"startpos", "moves", "e2e4"})->position();
        const QStringList words = QString("wtime 1 btime -20 winc 3 binc 4 movestogo 5").split(u' ');
        const chess::GameClock clock =
            chess::parseUciGo(words, position).limits.clock.value_or(chess::GameClock{});
        QVERIFY(clock.left.count() == 0 && clock.increment.count() == 4 && clock.movesToGo == 5);
    }

    void inputIsReadWhateverWaitsBehindASearch()
    {
        for (const char *waiting :
             {"ucinewgame", "setoption name Hash value 2", "setoption name Clear Hash"}) {
            UciDialogue dialogue;
            QCOMPARE(dialogue.say("go depth 60").say(waiting).say("isready").heard("readyok").size(), 1);
            QVERIFY(dialogue.heard("bestmove").isEmpty());
            QCOMPARE(dialogue.say("stop").heard("bestmove").size(), 1);
        }
        UciDialogue twice;
        QVERIFY(!twice.say("go depth 60\ngo depth 60\nquit").running);
        QCOMPARE(twice.heard("bestmove").size(), 2);
        QVERIFY(twice.heard("bestmove 0000").isEmpty());
    }

    void aScriptsSearchesEachReachTheirLimit()
    {
        UciDialogue dialogue;
        dialogue.say("go depth 5\nucinewgame").say(mateInOne).say("go depth 2").server.finish();
        QVERIFY(!dialogue.heard("info depth 5").isEmpty());
        QCOMPARE(dialogue.heard("bestmove").mid(1), QStringList{"bestmove b1b8"});
    }

    void theEndOfInputEndsOnlyAnEndlessSearch()
    {
        UciDialogue limited;
        limited.say("go depth 5").server.finish();
        QVERIFY(!limited.heard("info depth 5").isEmpty());
        UciDialogue endless;
        endless.say("go").server.finish();
        QCOMPARE(endless.heard("bestmove").size(), 1);
    }
};

const bool uciTestAdded = addSuite<UciTest>(__FILE__);

} // namespace lab::test

#include "uci_test.moc"

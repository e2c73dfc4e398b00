#include "core/puzzles/chess/engine/check_sieve.h"
#include "core/puzzles/chess/engine/engine.h"
#include "core/puzzles/chess/engine/evaluation.h"
#include "core/puzzles/chess/engine/exchange.h"
#include "core/puzzles/chess/rules/diagram.h"
#include "core/puzzles/chess/rules/move_text.h"
#include "tests/support/chess_games.h"
#include "tests/support/suite.h"

namespace lab::test {

class ChessEngineTest : public QObject {
    Q_OBJECT

    static chess::Thought thinkAbout(const chess::GameLine &game, const chess::ThinkLimits &limits)
    {
        Budget budget({}, {});
        return chess::think(game, limits, budget);
    }

    static QString firstMove(const chess::GameLine &game, const chess::Thought &thought)
    {
        return chess::sanOf(game.position(), thought.line.at(0));
    }

    /// The game with the line played, or nothing if a move of it is illegal.
    static std::optional<chess::GameLine> followed(chess::GameLine game, const chess::Thought &thought)
    {
        for (const chess::Move move : thought.line) {
            if (!chess::legalMoves(game.position()).contains(move))
                return std::nullopt;
            game.play(move);
        }
        return game;
    }

    /// Plain minimax, to hold the engine to.
    static bool matesWithin(const chess::Position &position, int moves)
    {
        return moves > 0 && std::ranges::any_of(chess::legalMoves(position), [&](chess::Move move) {
                   const chess::Position next = position.after(move);
                   const chess::MoveList replies = chess::legalMoves(next);
                   return replies.empty() ? next.inCheck()
                                          : std::ranges::all_of(replies, [&](chess::Move reply) {
                                                return matesWithin(next.after(reply), moves - 1);
                                            });
               });
    }

private slots:
    /// Any change to the search or the evaluation changes these. Measure its strength, then update them.
    void nodeCountSignature()
    {
        QCOMPARE(thinkAbout(chessGame(startFen), {.depth = 6}).nodes, 5034U);
        QCOMPARE(thinkAbout(chessGame(kiwipeteFen), {.depth = 6}).nodes, 15068U);
        QCOMPARE(thinkAbout(chessGame("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w"), {.depth = 11}).nodes, 44003U);
    }

    void evaluationIsTheSameForEitherColourAndOnAnyProcessor()
    {
        chess::fast::Evaluator fastest;
        for (const chess::Position &position : randomChessPositions(20)) {
            const int value = chess::fast::Evaluator(Vectors::None)(position);
            QCOMPARE(chess::fast::Evaluator(Vectors::None)(chess::mirrored(position)), value);
            // This one has seen all the positions before, and that must not show.
            QCOMPARE(fastest(position), value);
        }
    }

    void evaluationKnowsWhatAPlayerKnows()
    {
        const auto valueOf = [](const char *fen) {
            return chess::fast::Evaluator()(chessGame(fen).position());
        };
        QVERIFY(std::abs(valueOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w")) < 80);
        QVERIFY(valueOf("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w") > 400);
        // A knight in the centre beats one on the rim, and a passed pawn grows as it advances.
        QVERIFY(valueOf("4k3/pp3ppp/8/8/3N4/8/PP3PPP/4K3 w") > valueOf("4k3/pp3ppp/8/8/7N/8/PP3PPP/4K3 w"));
        QVERIFY(valueOf("r5k1/5ppp/1P6/8/8/8/5PPP/1R4K1 w") > valueOf("r5k1/5ppp/8/8/8/1P6/5PPP/1R4K1 w"));
        // Two knights cannot force mate, nor can a bishop of the wrong colour drive the king from the corner.
        QVERIFY(std::abs(valueOf("4k3/8/8/8/8/8/8/1N2K1N1 w")) < 100);
        QVERIFY(std::abs(valueOf("7k/8/8/7P/8/8/8/4KB2 w")) < 100);
        QVERIFY(valueOf("4k3/8/8/8/8/8/8/R3K3 b") < -1000);
    }

    void theSieveKeepsEveryCheck()
    {
        for (const chess::Position &position : randomChessPositions(10)) {
            const chess::fast::CheckSieve sieve(position);
            for (const chess::Move move : chess::legalMoves(position))
                QVERIFY(sieve.mayCheck(move) || !position.after(move).inCheck());
        }
    }

    void exchangesAreCountedToTheEnd()
    {
        for (const auto &[fen, text, gain] : {std::tuple("4k3/8/8/3p4/8/8/8/3RK3", "Rxd5", 100),
                                              {"4k3/8/4p3/3p4/8/8/8/3RK3", "Rxd5", -400},
                                              {"3rk3/8/8/3p4/8/8/3R4/3RK3", "Rxd5", 100},
                                              {"3rk3/3r4/8/3p4/8/8/3R4/3RK3", "Rxd5", -400},
                                              {"8/8/4k3/3p4/8/8/3R4/3RK3", "Rxd5", 100},
                                              {"4k3/8/4p3/8/8/8/8/3RK3", "Rd5", -500}}) {
            const chess::GameLine game = chessGame(fen, text);
            QVERIFY2(chess::fast::exchangeGains(game.start(), game.moves().at(0), gain), fen);
            QVERIFY2(!chess::fast::exchangeGains(game.start(), game.moves().at(0), gain + 1), fen);
        }
    }

    void matesAreFoundAtTheirDistance()
    {
        for (const auto &[fen, mate, move] :
             {std::tuple("7k/8/6K1/8/8/8/8/1R6 w - - 99 90", 1, "Rb8#"),
              {"kbK5/pp6/1P6/8/8/8/8/R7 w", 2, "Ra6"},
              {"3q1r1k/2p4p/1p1pBrp1/p2Pp3/2PnP3/5PP1/PP1Q2K1/5R1R w", 3, "Rxh7+"},
              {"3r2k1/p4ppp/b1pb1Q2/q7/8/1B3p2/PBPPNP1P/1R2K1R1 b", 4, "Qxd2+"}})
            for (const chess::ThinkLimits &limits :
                 {chess::ThinkLimits{.depth = (2 * mate) - 1}, {.mate = mate}, {}}) {
                const chess::GameLine game = chessGame(fen);
                const chess::Thought thought = thinkAbout(game, limits);
                QVERIFY2(thought.mate == mate, fen);
                QCOMPARE(firstMove(game, thought), move);
                QCOMPARE(std::ssize(thought.line), (2 * mate) - 1);
                QCOMPARE(followed(game, thought).value_or(game).status(), chess::GameStatus::Checkmate);
            }
    }

    void shortMatesAreThoseOfMinimax()
    {
        chess::Engine engine(1);
        int mates = 0;
        const std::vector<chess::Position> positions = randomChessPositions(6);
        for (std::size_t index = 0; index < positions.size(); index += 7) {
            const chess::GameLine game(positions[index]);
            Budget budget({}, {});
            const chess::Thought thought = engine.think(game, {.depth = 3}, budget);
            QVERIFY(followed(game, thought));
            QCOMPARE(thought.mate == 1, matesWithin(game.position(), 1));
            QCOMPARE(thought.mate == 1 || thought.mate == 2, matesWithin(game.position(), 2));
            mates += thought.mate > 0 ? 1 : 0;
        }
        QVERIFY(mates > 0);
    }

    void theLosingSideKnowsIt()
    {
        QVERIFY(thinkAbout(chessGame("kbK5/pp6/RP6/8/8/8/8/8 b"), {.depth = 4}).mate == -1);
        const chess::Thought mated = thinkAbout(chessGame(startFen, "f3 e5 g4 Qh4"), {});
        QVERIFY(mated.line.empty() && mated.mate == 0);
        const chess::Thought stalemated = thinkAbout(chessGame("k7/8/1Q6/8/8/8/8/6K1 b"), {});
        QVERIFY(stalemated.line.empty() && !stalemated.mate && stalemated.centipawns == 0);
    }

    void drawsAreSeen()
    {
        const chess::GameLine lost = chessGame("6nk/6pp/8/8/8/8/8/1Q2K3 w", "Kd1 Nf6 Ke1 Ng8 Kd1 Nf6 Ke1");
        const chess::Thought repeats = thinkAbout(lost, {.depth = 4});
        QCOMPARE(firstMove(lost, repeats), "Ng8");
        QCOMPARE(repeats.centipawns, 0);
        QVERIFY(thinkAbout(chess::GameLine(lost.position()), {.depth = 4}).centipawns < -200);

        const chess::Thought tooLate =
            thinkAbout(chessGame("7k/8/5K2/8/8/8/8/1R6 w - - 98 90"), {.depth = 5});
        QVERIFY(!tooLate.mate && tooLate.centipawns == 0);
        QVERIFY(thinkAbout(chessGame("7k/8/5K2/8/8/8/8/1R6 w - - 97 90"), {.depth = 5}).mate == 2);
    }

    void aRookMatesABareKing()
    {
        chess::GameLine game = chessGame("8/8/8/4k3/8/8/8/R3K3 w");
        chess::Engine engine(1);
        while (game.status() == chess::GameStatus::Ongoing) {
            Budget budget({}, {});
            game.play(engine.think(game, {.nodes = 3000}, budget).line.at(0));
        }
        QCOMPARE(game.status(), chess::GameStatus::Checkmate);
    }

    void aStoppedSearchStillMoves()
    {
        const chess::GameLine game = chessGame(kiwipeteFen);
        for (const std::uint64_t nodes : {0U, 1U, 50U, 2000U}) {
            Budget budget({.nodes = nodes}, {});
            for (const chess::Thought &thought :
                 {chess::think(game, {}, budget), thinkAbout(game, {.nodes = nodes})}) {
                QVERIFY(!thought.line.empty() && followed(game, thought));
                QCOMPARE(thought.nodes, nodes);
            }
            QCOMPARE(budget.counts().visited, nodes);
        }
        QVERIFY(!thinkAbout(game, {.time = std::chrono::milliseconds(0)}).line.empty());
        QVERIFY(!thinkAbout(game, {.clock = chess::GameClock{}}).line.empty());
    }

    void eachDepthIsReportedUntilTheStop()
    {
        const StopFlag stop;
        Budget budget({}, {.stop = stop});
        std::vector<int> depths;
        const chess::Thought last =
            chess::think(chess::GameLine(), {}, budget, [&](const chess::Thought &thought) {
                depths.push_back(thought.depth);
                if (thought.depth == 4)
                    stop.raise();
            });
        QVERIFY(depths == (std::vector{1, 2, 3, 4}));
        QCOMPARE(last.depth, 4);
        QCOMPARE(budget.stopReason(), StopReason::Request);
    }

    void onlyTheGivenMovesAreSearched()
    {
        const chess::GameLine game = chessGame("7k/8/6K1/8/8/8/8/1R6 w");
        const chess::Move retreat = chess::parseMove(game.position(), "Kf5").value();
        QCOMPARE(firstMove(game, thinkAbout(game, {.depth = 3, .searchMoves = {retreat}})), "Kf5");
    }
};

const bool chessEngineTestAdded = addSuite<ChessEngineTest>(__FILE__);

} // namespace lab::test

#include "chess_engine_test.moc"

// Prints positions to train the evaluation on, one FEN a line. They lie a move or two off the line of quick
// games that the engine plays against itself, because such are the leaves of a search.

#include "core/puzzles/chess/engine/engine.h"
#include "core/puzzles/chess/engine/exchange.h"
#include "core/puzzles/chess/rules/fen.h"
#include "core/puzzles/chess/rules/moves.h"

#include <QCommandLineParser>

#include <cstdio>
#include <random>

namespace lab::bench {
namespace {

using namespace chess;
using chess::Move;
using chess::MoveList;

constexpr int randomOpeningPlies = 8;
constexpr int longestGamePlies = 240;
constexpr std::uint64_t nodesPerMove = 120;
constexpr int leavesPerMove = 6;
constexpr int decidedCentipawns = 1200;

/// Three times in four, a move that gives material away is drawn again.
Move randomMove(const Position &position, const MoveList &moves, std::mt19937 &random)
{
    for (;;) {
        const Move move = moves[random() % moves.size()];
        if (random() % 4 == 0 || fast::exchangeGains(position, move, 0))
            return move;
    }
}

std::optional<Move> biggestWinningCapture(const Position &position)
{
    std::optional<Move> best;
    for (const Move move : legalCapturesAndPromotions(position))
        if (fast::exchangeGains(position, move, 1) &&
            (!best || fast::immediateGain(position, move) > fast::immediateGain(position, *best)))
            best = move;
    return best;
}

/// After some random moves and the captures that they invite. Nothing, if that ends in check.
std::optional<Position> leafNear(Position position, int randomPlies, std::mt19937 &random)
{
    for (int ply = 0; ply < randomPlies; ++ply) {
        const MoveList moves = legalMoves(position);
        if (moves.empty())
            return std::nullopt;
        position.make(randomMove(position, moves, random));
    }
    while (const std::optional<Move> capture = biggestWinningCapture(position))
        position.make(*capture);
    return position.inCheck() ? std::nullopt : std::optional(position);
}

/// Returns how many positions it printed.
int printGame(Engine &engine, std::mt19937 &random)
{
    int printed = 0;
    GameLine game;
    for (int ply = 0; ply < longestGamePlies && game.status() == GameStatus::Ongoing; ++ply) {
        if (ply < randomOpeningPlies) {
            game.play(randomMove(game.position(), legalMoves(game.position()), random));
            continue;
        }
        for (int leaf = 0; leaf < leavesPerMove; ++leaf)
            if (const std::optional<Position> found = leafNear(game.position(), (leaf + 1) / 2, random)) {
                std::puts(qPrintable(fenOf(*found)));
                ++printed;
            }
        Budget budget({}, {});
        const Thought thought = engine.think(game, {.nodes = nodesPerMove}, budget);
        if (std::abs(thought.centipawns) > decidedCentipawns)
            break;
        game.play(thought.line.front());
    }
    return printed;
}

} // namespace
} // namespace lab::bench

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.setApplicationDescription("Prints positions to train the evaluation on.");
    arguments.addHelpOption();
    arguments.addOptions(
        {{"count", "At least this many.", "N", "1000"}, {"seed", "For the games.", "N", "1"}});
    arguments.process(application);
    std::mt19937 random(arguments.value("seed").toUInt());
    lab::chess::Engine engine(1);
    for (int left = arguments.value("count").toInt(); left > 0;)
        left -= lab::bench::printGame(engine, random);
    return 0;
}

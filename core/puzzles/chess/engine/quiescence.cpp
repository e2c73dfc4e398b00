// Past the depth limit only captures, promotions and escapes from check are searched, so that no
// position is evaluated in the middle of an exchange.

#include "core/puzzles/chess/engine/exchange.h"
#include "core/puzzles/chess/engine/search.h"

namespace lab::chess::fast {

int Search::quiesce(Node node)
{
    if (const std::optional<int> score = enter(node))
        return *score;
    node.depth = 0;
    node.known = memory_.table.find(node.position.key(), node.ply);
    if (!node.isPrincipal && node.known.settles(node.alpha, node.beta))
        return node.known.score;

    evaluateNode(node);
    if (node.inCheck)
        return quiesceMoves(node, node.ply - mateScore);
    // The side to move may stand on what it has: it is not bound to capture.
    const int standing =
        isMateScore(node.known.score) ? node.evaluation : node.known.improve(node.evaluation);
    if (standing < node.beta)
        return quiesceMoves(node, standing);
    if (node.known.bound == Bound::None)
        remember(node, Move::null(), standing);
    return standing;
}

int Search::quiesceMoves(Node &node, int standing)
{
    constexpr int positionalMargin = 150;
    const Position &position = node.position;
    MoveList moves = node.inCheck ? legalMoves(position) : legalCapturesAndPromotions(position);
    MovePicker picker(position, moves, memory_.history, hintsAt(node));
    Move best = Move::null();
    int bestScore = standing;
    node.alpha = std::max(node.alpha, standing);
    for (Move move = picker.next(); !move.isNull() && bestScore < node.beta; move = picker.next()) {
        if (bestScore > -slowestMateScore && (picker.lastLosesMaterial() || isQuiet(position, move)))
            break;
        const Position next = position.after(move);
        const int hope = standing + immediateGain(position, move) + positionalMargin;
        if (!node.inCheck && hope <= node.alpha && !next.inCheck()) {
            bestScore = std::max(bestScore, hope);
            continue;
        }
        memory_.table.prefetch(next.key());
        frameAt(node.ply).arrival = arrivalOf(position, move);
        const int score = -quiesce({next, node.ply + 1, 0, -node.beta, -node.alpha});
        if (meter_.stopped())
            return 0;
        bestScore = std::max(bestScore, score);
        if (score > node.alpha) {
            best = move;
            node.alpha = score;
            extendLine(node, move, score);
        }
    }
    remember(node, best, bestScore);
    return bestScore;
}

} // namespace lab::chess::fast

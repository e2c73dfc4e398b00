// The guesses by which the search goes deeper in some lines than in others. Each is sometimes wrong,
// and a later depth then puts it right. Margins are in centipawns.

#include "core/puzzles/chess/engine/exchange.h"
#include "core/puzzles/chess/engine/search.h"

namespace lab::chess::fast {
namespace {

/// 16 log2(n), on straight lines between the powers of two. Whole numbers are the same on every machine.
constexpr int sixteenthsOfLog2(int number)
{
    const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
    return (16 * (whole - 1)) + ((16 * number) >> whole);
}

int lateMoveReduction(int depth, int moveNumber)
{
    return (1000 + (sixteenthsOfLog2(depth) * sixteenthsOfLog2(moveNumber))) / 1250;
}

bool moverHasPieces(const Position &position)
{
    return hasSeveral(position.pieces(position.sideToMove()) & ~position.pieces(PieceKind::Pawn));
}

} // namespace

/// The score of a node that stands so far outside the window that its moves need no search.
std::optional<int> Search::pruneNode(const Node &node)
{
    if (node.isPrincipal || node.inCheck || !node.excluded.isNull() || isMateScore(node.beta))
        return std::nullopt;
    const int estimate =
        isMateScore(node.known.score) ? node.evaluation : node.known.improve(node.evaluation);
    if (node.depth <= 5 && estimate - (120 * node.depth) + (node.improving ? 60 : 0) >= node.beta)
        return (estimate + node.beta) / 2;
    return tryPassing(node, estimate);
}

/// Null-move pruning: a side that is still ahead after passing will be ahead after its best move.
/// That fails in zugzwang, which is common with pawns alone.
std::optional<int> Search::tryPassing(const Node &node, int estimate)
{
    const bool justPassed = frameAt(node.ply - 1).arrival == noArrival;
    if (node.depth < 3 || estimate < node.beta || justPassed || !moverHasPieces(node.position))
        return std::nullopt;
    const int depth = node.depth - 3 - (node.depth / 4) - std::min((estimate - node.beta) / 200, 2);
    const Position next = node.position.after(Move::null());
    frameAt(node.ply).arrival = noArrival;
    const int score = -search({next, node.ply + 1, depth, -node.beta, 1 - node.beta, !node.expectsCutOff});
    if (score < node.beta)
        return std::nullopt;
    return isMateScore(score) ? node.beta : score;
}

/// Late-move pruning: near the leaves, once this many moves have failed, the quiet ones left will too.
bool Search::hasTriedEnough(const Node &node, int moves)
{
    return node.ply > 0 && moves > (4 + (node.depth * node.depth)) / (node.improving ? 1 : 2) &&
           moverHasPieces(node.position);
}

/// Near the leaves, skips moves that cannot reach alpha or that give away material. A check may do both and
/// still mate.
bool Search::prunesMove(const Node &node, const Candidate &candidate, const MovePicker &picker)
{
    if (node.ply == 0 || node.depth > 8 || candidate.checks || !moverHasPieces(node.position))
        return false;
    if (!candidate.quiet)
        return picker.lastLosesMaterial() && !exchangeGains(node.position, candidate.move, -110 * node.depth);

    const int depth = std::max(0, node.depth - lateMoveReduction(node.depth, candidate.number));

    const bool futile = !node.inCheck && node.evaluation + 110 + (90 * depth) <= node.alpha;
    return futile || candidate.history < -3000 * node.depth ||
           !exchangeGains(node.position, candidate.move, -30 * (depth + 1) * depth);
}

/// Forcing moves get a ply more: the only way out of check, and a check that gives nothing away.
int Search::extensionOf(const Node &node, const Candidate &candidate, std::size_t choices)
{
    if (node.ply >= 2 * rootDepth_)
        return 0;
    if ((node.inCheck && choices == 1) ||
        (candidate.checks && exchangeGains(node.position, candidate.move, 0)))
        return 1;
    return candidate.move == node.known.move ? singularExtension(node) : 0;
}

/// The remembered move gets a ply more if every other falls well short of it, and a ply less if another would
/// cause the cut-off too.
int Search::singularExtension(const Node &node)
{
    const Finding &known = node.known;
    if (node.ply == 0 || node.depth < 6 || known.depth < node.depth - 3 ||
        !known.provesAtLeast(known.score) || isMateScore(known.score))
        return 0;
    const int bar = known.score - (2 * node.depth);
    const int others =
        search({node.position, node.ply, (node.depth - 1) / 2, bar - 1, bar, node.expectsCutOff, known.move});
    if (others < bar)
        return 1;
    return known.score >= node.beta ? -1 : 0;
}

/// Late-move reduction: the further down the order a move comes, the less depth it gets at first. The
/// root is spared, where a sacrifice comes last in the order.
int Search::reductionOf(const Node &node, const Candidate &candidate)
{
    if (node.ply == 0 || node.depth < 3 || (node.isPrincipal && candidate.number <= 2))
        return 0;
    if (!candidate.quiet)
        return (lateMoveReduction(node.depth, candidate.number) - (node.isPrincipal ? 1 : 0)) / 2;
    const int doubts = (node.expectsCutOff ? 1 : 0) + (node.improving || node.inCheck ? 0 : 1);
    const int hopes = (node.isPrincipal ? 1 : 0) + (candidate.checks ? 1 : 0) + (candidate.history / 6000);
    return lateMoveReduction(node.depth, candidate.number) + doubts - hopes;
}

} // namespace lab::chess::fast

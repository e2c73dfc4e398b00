#include "core/puzzles/chess/engine/search.h"

#include "core/puzzles/chess/engine/exchange.h"

namespace lab::chess::fast {

Search::Search(const GameLine &game, const MoveList &rootMoves, Memory &memory, Meter &meter)
    : root_(game.position()), rootMoves_(rootMoves), memory_(memory), meter_(meter), draws_(game)
{
    memory_.table.beginSearch();
    const MoveHints hints{.remembered = memory_.table.find(root_.key(), 0).move};
    best_ = {{MovePicker(root_, rootMoves_, memory_.history, hints).next()}, evaluate_(root_)};
}

void Search::searchTo(int depth)
{
    rootDepth_ = depth;
    // A narrow window around the last score cuts off more. It is widened whenever the score falls outside.
    int margin = depth < 5 || isMateScore(best_.score) ? 2 * infiniteScore : 18;
    int alpha = std::max(best_.score - margin, -infiniteScore);
    int beta = std::min(best_.score + margin, infiniteScore);
    for (;; margin *= 2) {
        const int score = search({root_, 0, depth, alpha, beta});
        if (meter_.stopped() || (score > alpha && score < beta))
            return;
        if (score <= alpha)
            alpha = std::max(score - margin, -infiniteScore);
        else
            beta = std::min(score + margin, infiniteScore);
    }
}

int Search::search(Node node)
{
    if (node.depth <= 0)
        return quiesce(node);
    if (const std::optional<int> score = enter(node))
        return *score;
    if (node.ply > 0) {
        // No line from here beats a mate that is already nearer.
        node.alpha = std::max(node.alpha, node.ply - mateScore);
        node.beta = std::min(node.beta, mateScore - node.ply - 1);
        if (node.alpha >= node.beta)
            return node.alpha;
    }

    if (node.excluded.isNull())
        node.known = memory_.table.find(node.position.key(), node.ply);
    // The key knows nothing of the fifty-move rule, so the table is not trusted when that is near.
    if (!node.isPrincipal && node.known.depth >= node.depth && node.known.settles(node.alpha, node.beta) &&
        node.position.halfmoveClock() < fiftyMovesInPlies - 10)
        return node.known.score;

    evaluateNode(node);
    frameAt(node.ply + 1).killer = Move::null();
    if (const std::optional<int> score = pruneNode(node))
        return *score;
    // Without a move to try first the search is dear, and a shallower one will find such a move.
    if (node.depth >= 4 && node.ply > 0 && node.known.move.isNull() && node.excluded.isNull())
        --node.depth;
    return searchMoves(node);
}

int Search::searchMoves(Node &node)
{
    const Position &position = node.position;
    MoveList moves = node.ply == 0 ? rootMoves_ : legalMoves(position);
    if (moves.empty())
        return node.inCheck ? node.ply - mateScore : 0;

    const MoveHints hints = hintsAt(node);
    MovePicker picker(position, moves, memory_.history, hints);
    const CheckSieve sieve(position);
    MoveList failed;
    Move best = Move::null();
    int bestScore = -infiniteScore;
    int number = 0;
    for (Move move = picker.next(); !move.isNull(); move = picker.next()) {
        if (move == node.excluded)
            continue;
        const bool quiet = isQuiet(position, move);
        const Candidate candidate{move, ++number, quiet,
                                  sieve.mayCheck(move) && position.after(move).inCheck(),
                                  quiet ? memory_.history.ofQuiet(position, move, hints.recent) : 0};
        // Moves may be skipped only once one is known that avoids mate.
        const bool mayPrune = bestScore > -slowestMateScore;
        if (mayPrune && hasTriedEnough(node, number))
            picker.dropQuietMoves(sieve);
        if (mayPrune && prunesMove(node, candidate, picker))
            continue;
        const int score = searchMove(node, candidate, extensionOf(node, candidate, moves.size()));
        if (meter_.stopped())
            return 0;
        bestScore = std::max(bestScore, score);
        if (score > node.alpha) {
            best = move;
            node.alpha = score;
            extendLine(node, move, score);
        }
        if (score >= node.beta) {
            rewardCutOff(node, move, failed);
            break;
        }
        failed.add(move);
    }
    if (!node.excluded.isNull())
        return bestScore == -infiniteScore ? node.alpha : bestScore;
    remember(node, best, bestScore);
    return bestScore;
}

int Search::searchMove(const Node &node, const Candidate &candidate, int extension)
{
    const Position next = node.position.after(candidate.move);
    memory_.table.prefetch(next.key());
    frameAt(node.ply).arrival = arrivalOf(node.position, candidate.move);
    const auto scoreAt = [&](int depth, int beta, bool expectsCutOff) {
        return -search({next, node.ply + 1, depth, -beta, -node.alpha, expectsCutOff});
    };

    const int depth = node.depth - 1 + extension;
    if (candidate.number == 1)
        return scoreAt(depth, node.beta, !node.isPrincipal && !node.expectsCutOff);

    // A later move need only be shown to be no better, which a null window and less depth mostly do.
    const int reduction = std::clamp(reductionOf(node, candidate), 0, std::max(0, depth - 1));
    int score = scoreAt(depth - reduction, node.alpha + 1, reduction > 0 || !node.expectsCutOff);
    if (score > node.alpha && reduction > 0)
        score = scoreAt(depth, node.alpha + 1, !node.expectsCutOff);
    if (score > node.alpha && node.isPrincipal)
        score = scoreAt(depth, node.beta, false);
    return score;
}

/// Counts the node, and gives its score if it needs no search.
std::optional<int> Search::enter(const Node &node)
{
    frameAt(node.ply).lineLength = 0;
    selectiveDepth_ = std::max(selectiveDepth_, node.ply);
    if (!meter_.takeNode() || (node.ply > 0 && draws_.entersDraw(node.position, node.ply)))
        return 0;
    if (node.ply >= maxPly - 1)
        return evaluate_(node.position);
    return std::nullopt;
}

void Search::evaluateNode(Node &node)
{
    if (node.inCheck) {
        node.evaluation = frameAt(node.ply).evaluation = -infiniteScore;
        return;
    }
    if (node.known.bound == Bound::None) {
        node.rawEvaluation = evaluate_(node.position);
        ++evaluated_;
    } else {
        node.rawEvaluation = node.known.evaluation;
    }
    // An advantage fades as the fifty moves run out, which makes the search look for progress.
    const int fade = 256 - std::min(node.position.halfmoveClock(), fiftyMovesInPlies);
    node.evaluation = (node.rawEvaluation * fade / 256) + memory_.bias.of(node.position);
    node.improving = node.evaluation > frameAt(node.ply - 2).evaluation;
    frameAt(node.ply).evaluation = node.evaluation;
}

void Search::extendLine(const Node &node, Move move, int score)
{
    if (!node.isPrincipal)
        return;
    Frame &frame = frameAt(node.ply);
    const Frame &below = frameAt(node.ply + 1);
    frame.line[0] = move;
    std::copy_n(below.line.begin(), below.lineLength, frame.line.begin() + 1);
    frame.lineLength = below.lineLength + 1;
    if (node.ply == 0)
        best_ = {{frame.line.data(), frame.line.data() + frame.lineLength}, score};
}

void Search::rewardCutOff(const Node &node, Move move, const MoveList &failed)
{
    const RecentMoves recent = hintsAt(node).recent;
    const int bonus = std::min((170 * node.depth) - 70, 1400);
    const bool quiet = isQuiet(node.position, move);
    if (quiet)
        frameAt(node.ply).killer = move;
    memory_.history.reward(node.position, move, recent, bonus);
    for (const Move other : failed)
        if (quiet || !isQuiet(node.position, other))
            memory_.history.reward(node.position, other, recent, -bonus);
}

/// `best` is null if no move raised alpha.
void Search::remember(const Node &node, Move best, int score)
{
    Finding finding{best, score, node.rawEvaluation, node.depth, Bound::AtLeast};
    if (score < node.beta)
        finding.bound = best.isNull() ? Bound::AtMost : Bound::Exact;
    // The root may have been searched with only some of its moves.
    if (node.ply > 0)
        memory_.table.store(node.position.key(), node.ply, finding);
    if (node.depth > 0 && !node.inCheck && !isMateScore(score) &&
        (best.isNull() || isQuiet(node.position, best)) && finding.settles(node.evaluation, node.evaluation))
        memory_.bias.learn(node.position, score - node.evaluation, node.depth);
}

MoveHints Search::hintsAt(const Node &node)
{
    return {node.ply == 0 ? best_.moves.front() : node.known.move,
            frameAt(node.ply).killer,
            {frameAt(node.ply - 1).arrival, frameAt(node.ply - 2).arrival}};
}

} // namespace lab::chess::fast

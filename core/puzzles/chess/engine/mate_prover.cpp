#include "core/puzzles/chess/engine/mate_prover.h"

#include "core/puzzles/chess/engine/check_sieve.h"

namespace lab::chess::fast {
namespace {

/// The first move that passes the test, trying the killer, then checks, then captures, then the rest.
template <class Test>
Move firstForcingMove(const Position &position, const MoveList &moves, Move &killer, bool checksOnly,
                      Test passes)
{
    if (moves.contains(killer) && passes(killer))
        return killer;
    const CheckSieve sieve(position);
    const auto turnOf = [&](Move move) {
        if (sieve.mayCheck(move))
            return 0;
        return position.isCapture(move) ? 1 : 2;
    };
    for (int turn = 0; turn <= (checksOnly ? 0 : 2); ++turn)
        for (const Move move : moves)
            if (turnOf(move) == turn && move != killer && passes(move))
                return killer = move;
    return Move::null();
}

} // namespace

std::vector<Move> MateProver::tryNextLength()
{
    const std::uint64_t before = meter_.nodes();
    const Move first = matingMove(root_, 0, ruledOut_ + 1);
    lastCost_ = meter_.nodes() - before;
    if (!first.isNull())
        return lineFrom(first, ruledOut_ + 1);
    ruledOut_ += meter_.stopped() ? 0 : 1;
    return {};
}

/// A move that mates within `moves`, or the null move.
Move MateProver::matingMove(const Position &position, int ply, int moves)
{
    if (!meter_.takeNode() || (ply > 0 && draws_.entersDraw(position, ply)))
        return Move::null();
    return firstForcingMove(position, ply == 0 ? rootMoves_ : legalMoves(position),
                            killers_[static_cast<std::size_t>(ply)], moves == 1,
                            [&](Move move) { return isLost(position.after(move), ply + 1, moves - 1); });
}

/// A defence after which there is no mate within `moves`, or the null move.
Move MateProver::escape(const Position &position, const MoveList &defences, int ply, int moves)
{
    return firstForcingMove(
        position, defences, killers_[static_cast<std::size_t>(ply)], false,
        [&](Move move) { return matingMove(position.after(move), ply + 1, moves).isNull(); });
}

/// Whether the side to move is mated, now or within `moves` of its opponent's.
bool MateProver::isLost(const Position &position, int ply, int moves)
{
    if (!meter_.takeNode())
        return false;
    const MoveList defences = legalMoves(position);
    if (defences.empty())
        return position.inCheck();
    return moves > 0 && !draws_.entersDraw(position, ply) && escape(position, defences, ply, moves).isNull();
}

std::vector<Move> MateProver::lineFrom(Move first, int moves)
{
    std::vector<Move> line{first};
    Position position = root_.after(first);
    for (int left = moves - 1, ply = 1; left > 0 && !draws_.entersDraw(position, ply); --left, ply += 2) {
        const MoveList defences = legalMoves(position);
        const Move defence = left == 1 ? defences[0] : escape(position, defences, ply, left - 1);
        position.make(defence);
        const Move attack = defence.isNull() ? defence : matingMove(position, ply + 1, left);
        if (attack.isNull())
            break;
        position.make(attack);
        line.insert(line.end(), {defence, attack});
    }
    return line;
}

} // namespace lab::chess::fast

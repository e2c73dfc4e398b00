#include "core/puzzles/chess/engine/move_picker.h"

#include "core/puzzles/chess/engine/exchange.h"

namespace lab::chess::fast {
namespace {
/// The kinds of move are ranked in bands too far apart for any history to bridge.
constexpr int killerRank = 100'000;
constexpr int captureRank = 200'000;
constexpr int losingCaptureRank = -200'000;
} // namespace

Move MovePicker::next()
{
    if (taken_ == 0 && !hints_.remembered.isNull()) {
        Move *found = std::ranges::find(moves_, hints_.remembered);
        if (found != moves_.end()) {
            std::swap(*found, moves_[0]);
            return moves_[taken_++];
        }
    }
    if (!ranked_)
        rankMoves();
    while (taken_ < end_) {
        std::size_t best = taken_;
        int bestRank = ranks_[best];
        for (std::size_t index = taken_ + 1; index < end_; ++index) {
            best = ranks_[index] > bestRank ? index : best;
            bestRank = std::max(bestRank, ranks_[index]);
        }
        // An exchange is dear to work out, so that waits until the capture's turn has come.
        if (bestRank <= killerRank || exchangeGains(position_, moves_[best], 0))
            return takeAt(best);
        ranks_[best] += losingCaptureRank - captureRank;
    }
    return Move::null();
}

void MovePicker::dropQuietMoves(const CheckSieve &sieve)
{
    if (std::exchange(quietDropped_, true))
        return;
    if (!ranked_)
        rankMoves();
    std::size_t kept = taken_;
    for (std::size_t index = taken_; index < end_; ++index) {
        if (isQuiet(position_, moves_[index]) && !sieve.mayCheck(moves_[index]))
            continue;
        std::swap(moves_[kept], moves_[index]);
        ranks_[kept++] = ranks_[index];
    }
    end_ = kept;
}

bool MovePicker::lastLosesMaterial() const
{
    return lastRank_ < losingCaptureRank / 2;
}

void MovePicker::rankMoves()
{
    ranked_ = true;
    for (std::size_t index = taken_; index < end_; ++index) {
        const Move move = moves_[index];
        if (isQuiet(position_, move))
            ranks_[index] =
                move == hints_.killer ? killerRank : history_.ofQuiet(position_, move, hints_.recent);
        else if (move.isPromotion() && move.promotion() != PieceKind::Queen)
            ranks_[index] = 2 * losingCaptureRank;
        else
            ranks_[index] = captureRank + (24 * immediateGain(position_, move)) +
                            history_.ofCapture(position_, move) -
                            static_cast<int>(position_.kindAt(move.from()));
    }
}

Move MovePicker::takeAt(std::size_t index)
{
    lastRank_ = std::exchange(ranks_[index], ranks_[taken_]);
    std::swap(moves_[index], moves_[taken_]);
    return moves_[taken_++];
}

} // namespace lab::chess::fast

#include "core/puzzles/chess/engine/exchange.h"

namespace lab::chess::fast {

bool exchangeGains(const Position &position, Move move, int least)
{
    const Colour mover = position.sideToMove();
    const Square target = move.to();
    int surplus = immediateGain(position, move) - least;
    int atStake = exchangeValue(move.isPromotion() ? move.promotion() : position.kindAt(move.from()));
    if (surplus < 0 || surplus >= atStake)
        return surplus >= 0;

    // `side` always stands to lose the exchange, so it must capture or give up.
    Bitboard standing = position.occupied() ^ bitOf(move.from());
    for (Colour side = opponentOf(mover);; side = opponentOf(side)) {
        const Bitboard attackers = position.attackersOf(target, standing) & standing;
        const Bitboard own = attackers & position.pieces(side);
        if (own == 0)
            return side != mover;
        std::size_t cheapest = 0;
        while ((own & position.pieces(pieceKinds[cheapest])) == 0)
            ++cheapest;
        const PieceKind kind = pieceKinds[cheapest];
        surplus += side == mover ? atStake : -atStake;
        if ((surplus >= 0) != (side == mover) || (kind == PieceKind::King && attackers != own))
            return side != mover;
        atStake = exchangeValue(kind);
        standing ^= bitOf(firstOf(own & position.pieces(kind)));
    }
}

} // namespace lab::chess::fast

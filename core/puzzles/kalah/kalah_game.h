#pragma once

#include "core/families/game/game.h"
#include "core/puzzles/kalah/kalah_board.h"

namespace lab {

/// A move's place is its pit, so it says who made it.
constexpr Place placeOfPit(Pit pit)
{
    return Place{static_cast<std::uint32_t>(pit)};
}

inline House houseOf(const KalahBoard &board, Place move)
{
    return static_cast<int>(move) % (board.houses + 1);
}

/// Kalah for the game searches.
class KalahGame {
public:
    explicit KalahGame(const KalahBoard &start) : boards_{start} {}

    const KalahBoard &board() const { return boards_.back(); }

    /// A store, since no move is made from there.
    Place origin() const { return placeOfPit(board().houses); }
    Side mover() const { return board().mover == boards_.front().mover ? Side::Max : Side::Min; }
    bool isOver() const { return board().isOver(); }
    Cost value() const { return board().marginOf(boards_.front().mover); }

    void listMoves(std::vector<Place> &moves) const
    {
        for (House house = 0; house < board().houses; ++house) {
            if (board().canSow(house))
                moves.push_back(placeOfPit(board().pitOf(board().mover, house)));
        }
    }

    void play(Place move)
    {
        boards_.push_back(board());
        boards_.back().sow(houseOf(board(), move));
    }

    void undo() { boards_.pop_back(); }

    /// Extra turns, then the most seeds won, then the house nearest the store.
    int promise(Place move) const
    {
        KalahBoard next = board();
        const House house = houseOf(next, move);
        const bool movesAgain = next.sow(house).movesAgain;
        const int won = movesAgain ? 2 * KalahBoard::mostSeedsInPlay
                                   : next.marginOf(board().mover) - board().marginOf(board().mover);
        return (won * KalahBoard::mostHouses) + house;
    }

    std::uint64_t key() const
    {
        std::uint64_t hash = board().mover == Seat::South ? 1 : 2;
        for (Pit pit = 0; pit < board().pitCount(); ++pit) {
            hash = (hash ^ static_cast<std::uint64_t>(board().seedsIn(pit))) * 0x9E3779B97F4A7C15U;
            hash ^= hash >> 29U;
        }
        return hash;
    }

private:
    std::vector<KalahBoard> boards_;
};

} // namespace lab

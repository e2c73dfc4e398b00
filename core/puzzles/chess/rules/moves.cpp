#include "core/puzzles/chess/rules/moves.h"

#include "core/puzzles/chess/rules/move_generator.h"

#include <tuple>

namespace lab::chess {
namespace {

struct MoveCollector {
    MoveList &moves;

    void add(Move move) const { moves.add(move); }

    void addPieceMoves(Square from, Bitboard targets) const
    {
        for (const Square to : SquaresOf(targets))
            add({from, to});
    }

    void addPawnMoves(Bitboard targets, int step) const
    {
        for (const Square to : SquaresOf(targets))
            add({stepped(to, -step), to});
    }

    void addPromotions(Bitboard targets, int step) const
    {
        for (const Square to : SquaresOf(targets))
            for (const PieceKind kind : promotionKinds)
                add({stepped(to, -step), to, kind});
    }
};

} // namespace

MoveList legalMoves(const Position &position)
{
    MoveList moves;
    const MoveCollector collector{moves};
    if (position.sideToMove() == Colour::White)
        MoveGenerator<Colour::White>(position).addAll(collector);
    else
        MoveGenerator<Colour::Black>(position).addAll(collector);
    return moves;
}

MoveList legalMovesInBoardOrder(const Position &position)
{
    MoveList moves = legalMoves(position);
    std::ranges::sort(moves, {}, [](Move move) {
        return std::tuple(move.from(), move.to(), -static_cast<int>(move.promotion()));
    });
    return moves;
}

MoveList legalCapturesAndPromotions(const Position &position)
{
    MoveList moves;
    const MoveCollector collector{moves};
    if (position.sideToMove() == Colour::White)
        MoveGenerator<Colour::White>(position).addCapturesAndPromotions(collector);
    else
        MoveGenerator<Colour::Black>(position).addCapturesAndPromotions(collector);
    return moves;
}

} // namespace lab::chess

#pragma once

#include "core/puzzles/chess/rules/position.h"

#include <algorithm>

namespace lab::chess {

/// The moves of one position, on the stack.
class MoveList {
public:
    /// The record is 218, but a composed position need not be reachable. This is what nine queens, two
    /// each of the other pieces and a king could do if none were in another's way.
    static constexpr std::size_t capacity = (9 * 27) + (2 * (14 + 13 + 8)) + 10;

    void add(Move move) { moves_[size_++] = move; }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Move move) const { return std::ranges::find(*this, move) != end(); }
    Move operator[](std::size_t index) const { return moves_[index]; }
    Move &operator[](std::size_t index) { return moves_[index]; }
    const Move *begin() const { return moves_.data(); }
    const Move *end() const { return begin() + size_; }
    Move *begin() { return moves_.data(); }
    Move *end() { return begin() + size_; }

private:
    std::array<Move, capacity> moves_;
    std::size_t size_ = 0;
};

/// In the order that is quickest to find.
MoveList legalMoves(const Position &position);

/// By origin, then target, each from a1, b1, ... to h8; then queen, rook, bishop, knight.
MoveList legalMovesInBoardOrder(const Position &position);

MoveList legalCapturesAndPromotions(const Position &position);

} // namespace lab::chess

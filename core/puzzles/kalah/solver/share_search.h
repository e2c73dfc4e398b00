#pragma once

#include "core/puzzles/kalah/solver/bounds_table.h"
#include "core/puzzles/kalah/solver/endgame_tables.h"
#include "core/puzzles/kalah/solver/move_order.h"

#include <algorithm>

namespace lab::kalah {

/// Answers one kind of question: can the mover get at least so many of the seeds in play? This is alpha-beta
/// with a null window, to the end of the game. What it learns from one question speeds up the next.
class ShareSearch {
public:
    /// For the board and all that can follow from it.
    ShareSearch(const KalahBoard &board, Budget &budget);

    const PackedRules &rules() const { return rules_; }

    /// A lower bound on the mover's share that is at least `need`, or else an upper bound below it.
    /// Nothing if the budget stops the search.
    std::optional<int> test(Position position, int need);

private:
    struct Move {
        Successor next;
        /// Where to look the successor up: in the endgame tables if they have it, and otherwise by its key.
        const EndgameTables::Share *endgame = nullptr;
        BoundsTable::Key key = 0;
        int promise = 0;
    };

    /// A position whose moves are being tried.
    struct Frame {
        BoundsTable::Key key = 0;
        std::uint64_t openedBefore = 0;
        int seeds = 0;
        int need = 0;
        /// The best bound so far; the question is answered once it reaches the need.
        int best = 0;
        std::array<Move, KalahBoard::mostHouses> moves;
        /// The first so many of `order` are the moves still to try, the most promising last.
        std::size_t untried = 0;
        std::array<std::uint8_t, KalahBoard::mostHouses> order{};

        void credit(int share) { best = std::max(best, share); }
        bool reachesNeed() const { return best >= need; }
    };

    void open(Frame &frame, Position position, BoundsTable::Key key, int need);
    std::size_t listMoves(Frame &frame, Position position) const;
    void siftMoves(Frame &frame, std::size_t count) const;
    void close(const Frame &frame);
    void growTables();

    Budget &budget_;
    PackedRules rules_;
    MoveOrder order_;
    Numbering numbering_;
    EndgameTables endgames_;
    BoundsTable table_;
    /// A game can last thousands of moves, too many to recurse on.
    std::pmr::vector<Frame> stack_;
    std::uint64_t opened_ = 0;
    int rootSeeds_;
    bool mayExtend_ = true;
};

} // namespace lab::kalah

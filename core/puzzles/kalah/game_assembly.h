#pragma once

#include "core/families/constraint/backtracking.h"
#include "core/puzzles/kalah/kalah_game.h"

namespace lab {

/// A game of Kalah, built move by move for backtracking. Every ending counts as a solution.
class KalahAssembly {
public:
    /// The next house to try.
    using Choices = House;

    explicit KalahAssembly(const KalahBoard &start) : game_(start) {}

    /// The moves made so far.
    const std::vector<House> &line() const { return line_; }

    Place origin() const { return game_.origin(); }
    Prospect prospect() const { return game_.isOver() ? Prospect::Solution : Prospect::Open; }
    /// The margin of the side that moved first.
    Cost detail() const { return game_.value(); }
    static Choices choices() { return 0; }

    std::optional<Place> next(Choices &house) const
    {
        const KalahBoard &board = game_.board();
        while (house < board.houses && !board.canSow(house))
            ++house;
        if (house == board.houses)
            return std::nullopt;
        return placeOfPit(board.pitOf(board.mover, house++));
    }

    static std::optional<Objection> objection(Place /*move*/) { return std::nullopt; }

    void apply(Place move)
    {
        line_.push_back(houseOf(game_.board(), move));
        game_.play(move);
    }

    void undo(Place /*move*/)
    {
        line_.pop_back();
        game_.undo();
    }

private:
    KalahGame game_;
    std::vector<House> line_;
};

} // namespace lab

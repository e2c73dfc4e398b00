#pragma once

#include "core/puzzles/knight/knight_setup.h"

namespace lab {

/// The user's own attempt at the path or the tour.
class KnightWalk {
public:
    explicit KnightWalk(KnightSetup setup) : setup_(std::move(setup)), trail_{setup_.start()} {}

    /// From the start to where the knight stands.
    const std::vector<Square> &trail() const { return trail_; }
    Square here() const { return trail_.back(); }
    /// The squares that the knight may go to next.
    std::vector<Square> choices() const;

    Result<> moveTo(Square square);
    void takeBack();

    /// How the walk compares with the best one, in a sentence. This searches the board.
    QString verdict(const StopFlag &stop = {}) const;

private:
    bool isComplete() const;
    /// Why the knight may not go there; empty if it may.
    QString objectionTo(Square square) const;
    QString tourVerdict() const;

    KnightSetup setup_;
    std::vector<Square> trail_;
};

} // namespace lab

#pragma once

#include "core/model/puzzle.h"

namespace lab {

/// Whether an edit gives the tab another board, so that views start afresh.
enum class Reach : std::uint8_t { Detail, WholeBoard };

/// A change to some of a set-up's options, which can be carried out on any thread.
class OptionEdit {
public:
    OptionEdit(SetupPtr base, Assignments changes);

    Reach reach() const { return reach_; }
    /// Whether it reads a file or makes content, and so may take a while.
    bool isSlow() const { return slow_; }
    /// The changed set-up, ready to be drawn. A new board drops whatever no longer fits on it.
    Result<SetupPtr> apply(const StopFlag &stop) const;

private:
    SetupPtr base_;
    Assignments changes_;
    Reach reach_ = Reach::Detail;
    bool slow_ = false;
};

} // namespace lab

#pragma once

#include "core/classroom/exercises/marking.h"
#include "core/classroom/exercises/path_space.h"

namespace lab::exercises {

/// What a student has written, or the mark that it gets for not being that.
template <class T>
using OrMark = tl::expected<T, Mark>;

/// A path that leads from the start to the goal by legal moves.
OrMark<Path> readPath(const Job &job, const PathSpace &space, const QString &text);

/// Judges queens, a cube's turns or a game's best move by the puzzle's rules.
Mark markSolution(const Job &job, const Answer &best, const QString &text);

} // namespace lab::exercises

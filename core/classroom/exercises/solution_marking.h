#pragma once

#include "core/classroom/exercises/marking.h"
#include "core/classroom/exercises/notation.h"
#include "core/families/path/rules.h"

namespace lab::exercises {

/// What a student has written, or the mark that it gets for not being that.
template <class T>
using OrMark = tl::expected<T, Mark>;

/// A path as the key gives it: its states, or its moves where nodes are called after those.
QString writtenPath(const Setup &setup, std::span<const Move> moves);

/// A path that leads from the start to the goal by legal moves, written as its states or as its moves.
OrMark<Path> readPath(const Job &job, const QString &text);

Mark markBestMove(const Job &job, const QString &text);

// For a puzzle that marks a solution of its own kind.

Mark wrongAt(std::size_t item, const QString &note);
Mark unreadable(const QString &note);

/// A list of which every item is a node's name.
OrMark<WrittenVisits> nodesIn(const Setup &setup, const QString &text);

/// For an answer that has no place for remarks.
template <class Items>
std::optional<Mark> markOfRemarks(const Items &items)
{
    for (const auto &item : items) {
        if (!item.remarks.isEmpty())
            return unreadable(
                fill(Text::tr("%1 is more than the page asks for."), quoted(item.remarks.first())));
    }
    return std::nullopt;
}

} // namespace lab::exercises

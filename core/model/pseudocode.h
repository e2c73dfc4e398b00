#pragma once

#include "core/timeline/counts.h"

#include <QString>

#include <optional>
#include <vector>

namespace lab {

struct CodeLine {
    int indent = 0;
    QString text;
    /// The events that light this line.
    std::vector<Event> events;
};

using Pseudocode = std::vector<CodeLine>;

inline std::optional<std::size_t> lineOf(const Pseudocode &code, Event event)
{
    for (std::size_t line = 0; line < code.size(); ++line) {
        if (std::ranges::count(code[line].events, event) > 0)
            return line;
    }
    return std::nullopt;
}

/// What is taught about an algorithm, in the user's language.
struct Description {
    /// As typed after --algorithm.
    QString name;
    QString title;
    QString summary;
    Discipline discipline = Discipline::Queue;
    bool usesEstimate = false;
    /// Empty for a solver that gives answers and no steps.
    Pseudocode code;

    bool has(Event event) const { return lineOf(code, event).has_value(); }

    /// Whether it is a game search, which passes values up the tree.
    bool backsUp() const { return has(Event::BackUp); }

    /// The number that decides a node's fate. A depth-first search with an estimate holds f to a bound.
    Discipline decidingOrder() const
    {
        return usesEstimate && discipline == Discipline::Stack ? Discipline::SmallestF : discipline;
    }
};

} // namespace lab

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

} // namespace lab

#pragma once

#include "core/model/command_line.h"
#include "core/puzzles/maze/grid.h"

namespace lab::maze {

/// A line of a Moving AI list.
struct Scenario {
    int line = 0;
    /// The file's name, without its folders.
    QString map;
    QSize size;
    Cell from;
    Cell to;
};

Result<std::vector<Scenario>> parseScenarios(const QString &text, std::size_t most);

Batch scenarioBatch();

} // namespace lab::maze

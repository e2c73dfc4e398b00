#pragma once

#include "core/puzzles/maze/maze_setup.h"

namespace lab::maze {

/// A maze as a text gives it. What the text and its layout leave open is empty.
struct Drawing {
    Grid grid;
    std::optional<Cell> start;
    std::vector<Cell> goals;
    std::optional<MazeSetup::Task> task;
    std::optional<MazeSetup::Neighbours> neighbours;

    void copyTo(MazeSetup &setup) const;
};

/// Reads any of the five layouts, and tells them apart by their marks. Slashes part the rows of a single
/// line.
Result<Drawing> parseMaze(const QString &text);
Result<Drawing> readMaze(const QString &path, const Encoding &encoding);

/// In our own layout, without the start and the goals.
QStringList groundRows(const Grid &grid);

/// These two fail if the layout cannot hold all of the maze.
Result<QString> rowsText(const MazeSetup &setup);
Result<QString> movingAiText(const MazeSetup &setup);

} // namespace lab::maze

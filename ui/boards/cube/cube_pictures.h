#pragma once

#include "core/run/run.h"
#include "ui/paint/picture.h"
#include "ui/views/chart/measures.h"

namespace lab {

/// The solution to print, with a net for each move.
Result<Picture> solutionStrip(const Run &run);

Measure censusMeasure();
/// A bar for each distance, with that of the cube on show marked.
std::vector<Bar> censusBars(const std::vector<std::uint64_t> &counts, std::optional<std::size_t> distance);
Result<Picture> censusPicture(const Run &run);

} // namespace lab

#pragma once

#include "core/base/stop_flag.h"
#include "core/model/text_export.h"
#include "core/puzzles/cube/coordinates.h"

namespace lab {

/// How many cubes there are at each distance from the goal. Computed once; empty if it is stopped.
std::vector<std::uint64_t> cubeCensus(CubeVariant rules, const StopFlag &stop = {});

/// The same as text, under the rules of a set-up.
TextExport censusExport();

} // namespace lab

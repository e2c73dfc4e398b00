#pragma once

#include "app/invocation.h"
#include "core/io/report.h"

namespace lab {

/// Solves the puzzle once for each line of a file, which holds a value for one option.
Result<> solveBatch(const Invocation &invocation, const Assignment &file, TextFormat format);

} // namespace lab

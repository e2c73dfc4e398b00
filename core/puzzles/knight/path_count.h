#pragma once

#include "core/model/setup.h"

namespace lab {

/// `dp`: fills the table of distances round by round, and counts the shortest paths.
Algorithm pathCountAlgorithm();

} // namespace lab

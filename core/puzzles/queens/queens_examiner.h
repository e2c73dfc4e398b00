#pragma once

#include "core/classroom/predict/examiner.h"

namespace lab {

/// Asks where a queen goes, or whether a square is safe for her.
const predict::Examiner &queensExaminer();

} // namespace lab

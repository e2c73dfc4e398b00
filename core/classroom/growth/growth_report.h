#pragma once

#include "core/classroom/growth/growth.h"
#include "core/model/text_export.h"

namespace lab {

/// The nodes expanded, after "≥" if the run met a limit.
QString expandedText(const Growth::Point &point);

/// As text, a table of the nodes expanded. As CSV a row, and as JSON an object, for each run with all its
/// counts.
QString growthReport(const Growth &growth, TextFormat format);

} // namespace lab

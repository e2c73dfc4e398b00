#pragma once

#include "core/classroom/exercises/worksheet.h"

class QPainter;

namespace lab::exercises {

/// Pages are A4, at this many units to the inch.
inline constexpr int pageDpi = 96;

/// One student's page: the rules, the board and room for the answers.
void paintExercisePage(QPainter &painter, const Worksheet &worksheet, const Exercise &exercise);

/// The answers of as many exercises as fit, from `first` on. Returns the first that is left.
std::size_t paintKeyPage(QPainter &painter, const Worksheet &worksheet, std::size_t first);

} // namespace lab::exercises

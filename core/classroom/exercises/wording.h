#pragma once

#include "core/classroom/exercises/worksheet.h"

// What a printed exercise says, beside its questions. None of it depends on the answer.
namespace lab::exercises {

/// The puzzle and the algorithm.
QString titleOf(const Worksheet &worksheet);

/// The task, the rules and the conventions, a paragraph each.
QStringList rulesOf(const Worksheet &worksheet, const Exercise &exercise);

} // namespace lab::exercises

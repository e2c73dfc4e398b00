#pragma once

#include "core/classroom/exercises/worksheet.h"

// What a printed exercise says. None of it depends on the answer.
namespace lab::exercises {

/// The puzzle and the algorithm.
QString titleOf(const Worksheet &worksheet);

/// The task, the rules and the conventions, a paragraph each.
QStringList rulesOf(const Job &job);

/// "Order of visits", "Best move" and so on.
QString labelOf(Part part, const Puzzle &puzzle);

/// What to write, and how.
QString questionOf(Part part, const Job &job);

/// What is sure of the path that an algorithm finds.
enum class PathPromise : std::uint8_t { Any, FewestMoves, Cheapest };
PathPromise promiseOf(const Algorithm &algorithm);

} // namespace lab::exercises

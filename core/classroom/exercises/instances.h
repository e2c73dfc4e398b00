#pragma once

#include "core/base/random.h"
#include "core/model/puzzle.h"

namespace lab::exercises {

/// What a student is asked, and a column of the answer sheet.
enum class Part : std::uint8_t { Order, Solution, Value };
inline constexpr std::size_t partCount = 3;

/// How one puzzle is set as an exercise.
struct ExerciseKind {
    /// The default first.
    QStringList algorithms;
    std::vector<Part> parts;
    /// A small instance at random; empty if this draw came to nothing. It uses whole numbers alone, and
    /// draws them in a fixed order, so that it is the same on every machine.
    std::optional<Assignments> (*draw)(Random &random, const Algorithm &algorithm, std::size_t classSize);
    /// The fewest and most visits that are worth working by hand, where their order is asked.
    std::uint64_t fewestVisits = 0;
    std::uint64_t mostVisits = 0;

    bool asks(Part part) const { return std::ranges::count(parts, part) > 0; }
};

const ExerciseKind &exerciseKindOf(const Puzzle &puzzle);

} // namespace lab::exercises

#pragma once

#include "core/classroom/exercises/worksheet.h"

namespace lab::exercises {

/// How one answer fares.
struct Mark {
    enum class Kind : std::uint8_t {
        Right,
        Wrong,
        Blank,
        /// For a person to look at. It is neither right nor wrong.
        Unreadable,
    };

    Kind kind = Kind::Right;
    /// The first mistake, why it is unreadable, or a remark on a right answer.
    QString note;
    /// In a list, the item at fault, counted from 1; else 0.
    std::size_t item = 0;
};

/// Whether an order of visits must break ties as the page says, or may be any valid run.
enum class TieRule : std::uint8_t { Any, AsStated };

Mark markPart(Part part, const Job &job, const Answers &answers, TieRule ties);

/// Judges a solution by the puzzle's rules, and against the best that the algorithm promises.
Mark markSolution(const Job &job, const Answer &best, const QString &text);

/// The cost of a written path, if it is one.
std::optional<Cost> costOfPath(const Setup &setup, const QString &text);

/// A number as a spreadsheet may have left it: "−2", "12,0", "1.2E+01", or even "12/01/1900".
std::optional<double> numberInCell(const QString &text);

} // namespace lab::exercises

#pragma once

#include "core/io/file_ending.h"
#include "core/run/comparison.h"

namespace lab {

QStringList placeNames(const Setup &setup, const std::vector<Place> &places);

/// The solution alone, on one line, for the clipboard.
QString solutionLine(const Job &job, const Outcome &outcome);

/// The solution and the counts. As CSV it is a row per move, or one row of counts if there are no moves.
QString solutionReport(const Job &job, const Outcome &outcome, TextFormat format);

/// A row of counts per algorithm.
QString comparisonReport(const Comparison &comparison, TextFormat format);

/// A line per set-up, for a file of them. There must be at least one.
QString batchReport(const std::vector<Comparison::Entry> &entries, TextFormat format);

/// The counts that an algorithm has. A tuned solver has only its visits, and only a game search evaluates.
std::vector<CountKind> countKindsOf(const Algorithm &algorithm);

/// The counts that any algorithm of the set-up's puzzle has.
std::vector<CountKind> countKindsOf(const Setup &setup);

/// Rows as text, with each column padded to its widest cell; those from `firstNumber` on to the right.
QString alignedColumns(const std::vector<QStringList> &rows, qsizetype firstNumber);

} // namespace lab

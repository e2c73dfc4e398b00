#pragma once

#include "core/classroom/exercises/written_visits.h"

// Why a search does not visit what a student wrote. The moment is the visit that it makes instead, or its
// ending.
namespace lab::exercises {

QString explainDeparture(const Moment &moment, const WrittenVisit &written);

/// What made the two equal, for a visit that the algorithm was free to make.
QString explainTie(const Moment &moment, const WrittenVisit &written);

/// Whether Warnsdorff's rule likes the written square as much as the one visited.
bool tiesInTour(const Moment &moment, const WrittenVisit &written);

} // namespace lab::exercises

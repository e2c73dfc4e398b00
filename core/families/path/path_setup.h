#pragma once

#include "core/model/setup.h"

namespace lab {

/// The set-up of a puzzle that the path algorithms solve.
class PathSetup : public Setup {
public:
    /// False for a traversal.
    virtual bool hasGoal() const = 0;
    /// What expanding a node means here, to end a sentence: "try its 8 moves".
    virtual QString expansionPhrase(int successors) const = 0;
};

/// The sentence for a step of any of the nine path algorithms.
QString explainPathStep(const Moment &moment);

} // namespace lab

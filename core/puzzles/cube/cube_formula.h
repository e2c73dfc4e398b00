#pragma once

#include "core/formats/formula.h"
#include "core/puzzles/cube/distance_tables.h"

#include <atomic>

namespace lab {

/// A formula as the estimate of a cube under one set of rules.
class CubeFormula {
public:
    static constexpr auto sample = "max(misplaced,twisted)/4";

    static std::vector<Formula::Variable> variables();

    CubeFormula(Formula formula, CubeVariant rules);

    /// Where the formula gives no estimate this gives 0, and remembers the cube.
    Cost operator()(Place cube) const;
    /// Fails if any cube so far has had no estimate.
    Result<> soundSoFar() const;
    /// The same after trying some thousands of cubes. To try them all would take seconds.
    Result<> tryOut() const;

private:
    using Values = std::array<int, 6>;
    static constexpr Place noCube{std::numeric_limits<std::uint32_t>::max()};

    Values valuesOf(Place cube) const;

    Formula formula_;
    CubeVariant rules_;
    /// Null unless the formula needs them, as they take a while to make.
    const PatternDistances *patterns_ = nullptr;
    mutable std::atomic<Place> refused_ = noCube;
};

} // namespace lab

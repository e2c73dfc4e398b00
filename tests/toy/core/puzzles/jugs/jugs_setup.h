#pragma once

#include "core/families/path/path_setup.h"
#include "core/model/puzzle.h"

namespace lab {

extern const Puzzle jugsPuzzle;

/// The litres in the large jug and in the small one.
using Jugs = std::array<int, 2>;

class JugsSetup final : public PathSetup {
public:
    static constexpr Jugs sizes{4, 3};

    int wanted = 2;

    const Puzzle &puzzle() const override { return jugsPuzzle; }
    std::unique_ptr<Setup> clone() const override { return std::make_unique<JugsSetup>(*this); }
    Result<> settle() override { return {}; }
    QString statement() const override { return fill(Text::tr("Measure %1 L in the large jug"), wanted); }
    std::shared_ptr<const AnyRules> rules() const override;
    bool hasEvenCosts() const override { return true; }
};

} // namespace lab

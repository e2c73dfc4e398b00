#pragma once

#include "core/timeline/ties.h"

namespace lab {

enum class GoalTest : std::uint8_t { OnVisit, OnGenerate };

/// The choices on which textbooks differ.
struct Conventions {
    GoalTest goalTest = GoalTest::OnVisit;
    Ties ties = Ties::Oldest;

    bool operator==(const Conventions &) const = default;
};

} // namespace lab

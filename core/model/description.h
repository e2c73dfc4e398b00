#pragma once

#include "core/model/pseudocode.h"

#include <QFlags>

namespace lab {

/// The family whose steps, sentences and questions an algorithm shares.
enum class Family : std::uint8_t { None, Path, Game, Constraint };

/// What an algorithm does. Shared code asks for these, and never for a name or a line of pseudocode.
enum class Trait : std::uint16_t {
    AnswerOnly = 1U << 0U, ///< Records no steps.
    UsesEstimate = 1U << 1U,
    Marks = 1U << 2U,        ///< Skips a state that it has reached before, at whatever cost.
    Backtracks = 1U << 3U,   ///< Leaves a node with no value to pass up.
    Deepens = 1U << 4U,      ///< Starts again under a wider limit.
    LimitsDepth = 1U << 5U,  ///< Visits a node at the limit, and goes no deeper.
    HoldsToBound = 1U << 6U, ///< Cuts off a successor whose f is over a bound.
    Kills = 1U << 7U,        ///< Discards waiting nodes when the bound falls.
    FromBothEnds = 1U << 8U,
    Rejects = 1U << 9U,  ///< Tries choices that break a rule.
    BacksUp = 1U << 10U, ///< Passes values up the tree, as a game search does.
    CutsOff = 1U << 11U, ///< Skips moves by α and β.
};
Q_DECLARE_FLAGS(Traits, Trait)

/// What an algorithm promises of its path. One that uses an estimate needs it never to overestimate.
enum class Promise : std::uint8_t { AnyPath, FewestMoves, Cheapest };

/// What is taught about an algorithm, in the user's language, and what it declares of itself.
struct Description {
    static constexpr std::uint8_t unbilled = 255;

    /// As typed after --algorithm.
    QString name;
    QString title;
    QString summary;
    Discipline discipline = Discipline::Queue;
    Traits traits = Trait::AnswerOnly;
    Pseudocode code;
    Promise promise = Promise::AnyPath;
    Family family = Family::None;
    /// Which of its family's shared algorithms it is; empty for one that a puzzle adds.
    std::optional<std::uint8_t> method;
    /// The lower, the sooner a lecturer turns to it, as for a race. Equals keep the puzzle's order.
    std::uint8_t billing = unbilled;

    bool does(Trait trait) const { return traits.testFlag(trait); }
    bool hasSteps() const { return !does(Trait::AnswerOnly); }
    bool usesEstimate() const { return does(Trait::UsesEstimate); }
    bool backsUp() const { return does(Trait::BacksUp); }

    /// The number that decides a node's fate. A depth-first search with an estimate holds f to a bound.
    Discipline decidingOrder() const
    {
        return usesEstimate() && discipline == Discipline::Stack ? Discipline::SmallestF : discipline;
    }
};

} // namespace lab

// Inside the namespace, these would hide the operators of all other flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(lab::Traits)

#pragma once

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/model/puzzle.h"
#include "core/model/square.h"
#include "core/run/job.h"

// What a puzzle declares in order to be set on worksheets.
namespace lab::exercises {

struct Mark;

/// A column of the answer sheet.
enum class Part : std::uint8_t { Order, Solution, Value };
inline constexpr std::size_t partCount = 3;

/// One thing that a page asks. The puzzle's family works out the key and marks the answer, unless the
/// question has a function for it.
struct ExerciseQuestion {
    Part part = Part::Order;
    QString label;
    /// What to write, and how.
    QString text;
    /// For a number that is not the solution's cost or the game's value.
    double (*value)(const Setup &) = nullptr;
    /// For a solution that is neither a path nor a game's move.
    Mark (*mark)(const Job &, const Answer &best, const QString &written) = nullptr;
};

/// The usual questions.
namespace ask {

ExerciseQuestion orderOfNames();
/// Where a node is called after its moves. The example is the start of such a list: "S, U, U R".
ExerciseQuestion orderOfLines(const QString &example);
/// The same in the puzzle's own words.
ExerciseQuestion order(const QString &text);

ExerciseQuestion pathFound();
/// Where a node is called after its moves.
ExerciseQuestion movesFound();
ExerciseQuestion costOfPath();

ExerciseQuestion bestMove();
ExerciseQuestion valueOfRoot();

} // namespace ask

struct ExerciseKind {
    /// The default first.
    QStringList algorithms;
    /// At most one for each part.
    std::vector<ExerciseQuestion> questions;
    /// The options of a small instance at random; empty if this draw came to nothing. It uses whole numbers
    /// alone, and draws them in a fixed order, so that it is the same on every machine.
    std::optional<Assignments> (*draw)(Random &random, const Algorithm &algorithm,
                                       std::size_t classSize) = nullptr;
    /// The task and the puzzle's rules, a paragraph each. The family adds those of its algorithms.
    QStringList (*rules)(const Job &) = nullptr;
    /// The fewest and most visits that are worth working by hand, where their order is asked.
    std::uint64_t fewestVisits = 0;
    std::uint64_t mostVisits = 0;
    /// Whether the search must leave its path. Where it never does, the order of visits is just the solution.
    bool needsDetour = false;

    std::vector<Part> parts() const;
    /// One with no texts for a part that is not asked.
    ExerciseQuestion question(Part part) const;
};

/// Fails for a puzzle that has no worksheets.
Result<ExerciseKind> exerciseKindOf(const Puzzle &puzzle);

/// That many different squares, for drawing an instance.
std::vector<Square> someSquares(Random &random, BoardSize board, std::size_t count);

inline bool hasPriorities(const Description &algorithm)
{
    return algorithm.discipline != Discipline::Queue && algorithm.discipline != Discipline::Stack;
}

/// Whether the order in which successors are tried decides the order of visits, so that a page must give it.
bool dependsOnMoveOrder(const Job &job);

} // namespace lab::exercises

#pragma once

#include "core/timeline/recorder.h"
#include "core/timeline/ties.h"

#include <ranges>

namespace lab {

/// A range of moves that stays valid after the call that made it, so a stack frame can pause in it.
template <class R>
concept Successors = std::ranges::borrowed_range<R> && std::ranges::sized_range<R> &&
                     std::convertible_to<std::ranges::range_reference_t<R>, Successor>;

/// All that a path algorithm knows of a puzzle. States are places, numbered from 0.
template <class P>
concept Problem = requires(const P problem, Place place) {
    { problem.placeCount() } -> std::same_as<std::size_t>;
    { problem.start() } -> std::same_as<Place>;
    /// Empty for a traversal.
    { problem.goal() } -> std::same_as<std::optional<Place>>;
    { problem.successors(place) } -> Successors;
    /// The moves that lead into a place, for the search from the goal.
    { problem.predecessors(place) } -> Successors;
    { problem.estimate(place) } -> std::same_as<Cost>;
    /// The place's position in alphabetical order, for ties.
    { problem.nameRank(place) } -> std::same_as<std::uint32_t>;
};

enum class GoalTest : std::uint8_t { OnVisit, OnGenerate };

/// The choices on which textbooks differ.
struct Conventions {
    GoalTest goalTest = GoalTest::OnVisit;
    Ties ties = Ties::Oldest;

    bool operator==(const Conventions &) const = default;
};

struct Path {
    /// The places after the start.
    std::vector<Place> moves;
    Cost cost = 0;
};

/// Empty when there is no path, or when the recorder stopped the search.
using Found = std::optional<Path>;

/// Visits a node and returns its moves, noting their number for the step's sentence.
template <Successors S, Recorder R>
S expand(R &recorder, const Node &node, S moves)
{
    recorder.visit(Event::Expand, node, static_cast<Cost>(std::ranges::size(moves)));
    return moves;
}

} // namespace lab

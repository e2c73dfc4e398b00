#pragma once

#include "core/families/constraint/backtracking.h"
#include "core/puzzles/knight/knight_rules.h"

namespace lab {

enum class TourOrder : std::uint8_t {
    AsListed,
    /// Warnsdorff's rule.
    FewestOnward,
    /// The same, and gives up as soon as too many squares have a single way in. For the tuned solver.
    FewestOnwardLookingAhead,
};

/// A knight's tour, built square by square.
class TourAssembly {
public:
    struct Choices {
        std::array<Place, knightLeaps.size()> places{};
        std::uint8_t count = 0;
        std::uint8_t tried = 0;
    };

    TourAssembly(const KnightRules &rules, TourOrder order);

    Place origin() const { return rules_.start(); }
    Prospect prospect() const;
    /// The moves to squares not yet visited.
    Cost detail() const { return onward_[indexOf(path_.back())]; }
    Choices choices() const;

    static std::optional<Place> next(Choices &choices)
    {
        return choices.tried < choices.count ? std::optional(choices.places[choices.tried++]) : std::nullopt;
    }

    std::optional<Objection> objection(Place place) const
    {
        return isVisited(place) ? std::optional(Objection{depths_[indexOf(place)]}) : std::nullopt;
    }

    void apply(Place place);
    void undo(Place place);

    /// The tour as it stands: the squares after the start, and the start again if it is to be closed.
    std::vector<Place> moves() const;

private:
    static constexpr std::uint32_t unvisited = std::numeric_limits<std::uint32_t>::max();

    bool isVisited(Place place) const { return depths_[indexOf(place)] != unvisited; }
    bool isWeak(Place place) const { return !isVisited(place) && onward_[indexOf(place)] <= 1; }
    bool hasTooManyEnds() const;

    const KnightRules &rules_;
    TourOrder order_;
    bool closed_;
    std::vector<Place> path_;
    std::vector<std::uint32_t> depths_;
    /// For each square, its neighbours that are not yet visited.
    std::vector<std::uint8_t> onward_;
    /// Free squares with at most one such neighbour.
    int weak_ = 0;
};

/// Backtracks to the first tour.
template <Recorder R>
Answer searchTour(const KnightRules &rules, TourOrder order, R &recorder)
{
    TourAssembly tour(rules, order);
    Answer answer;
    backtrack(tour, recorder, [&] {
        answer = {true, tour.moves()};
        return false;
    });
    return answer;
}

} // namespace lab

#include "core/puzzles/knight/tour_assembly.h"

#include <span>

namespace lab {

TourAssembly::TourAssembly(const KnightProblem &problem, TourOrder order)
    : problem_(problem),
      order_(order),
      closed_(problem.setup().task == KnightSetup::Task::ClosedTour),
      depths_(problem.placeCount(), unvisited),
      onward_(problem.placeCount())
{
    for (std::uint32_t index = 0; index < problem.placeCount(); ++index) {
        onward_[index] = static_cast<std::uint8_t>(problem.successors(Place{index}).size());
        weak_ += isWeak(Place{index}) ? 1 : 0;
    }
    weak_ -= toInt(problem.setup().blocked.size());
    apply(problem.start());
}

Verdict TourAssembly::verdict() const
{
    if (path_.size() == problem_.setup().freeSquares())
        return !closed_ || problem_.areNeighbours(path_.back(), origin()) ? Verdict::Solution
                                                                          : Verdict::DeadEnd;
    const bool noWayHome = closed_ && onward_[indexOf(origin())] == 0;
    return noWayHome || (order_ == TourOrder::FewestOnwardLookingAhead && hasTooManyEnds()) ? Verdict::DeadEnd
                                                                                            : Verdict::Open;
}

// A weak square is either the next square or the last one.
bool TourAssembly::hasTooManyEnds() const
{
    if (weak_ != 2)
        return weak_ > 2;
    return std::ranges::none_of(problem_.successors(path_.back()),
                                [&](Successor next) { return isWeak(next.place); });
}

TourAssembly::Choices TourAssembly::choices() const
{
    Choices choices;
    for (const Successor next : problem_.successors(path_.back())) {
        if (order_ == TourOrder::AsListed || !isVisited(next.place))
            choices.places[choices.count++] = next.place;
    }
    if (order_ == TourOrder::AsListed)
        return choices;

    const auto listed = std::span(choices.places).first(choices.count);
    const Ties ties = problem_.setup().search.conventions.ties;
    if (ties == Ties::Newest)
        std::ranges::reverse(listed);
    std::ranges::stable_sort(listed, {}, [&](Place place) {
        return std::pair(onward_[indexOf(place)], ties == Ties::Name ? problem_.nameRank(place) : 0);
    });
    return choices;
}

void TourAssembly::apply(Place place)
{
    weak_ -= isWeak(place) ? 1 : 0;
    depths_[indexOf(place)] = static_cast<std::uint32_t>(path_.size());
    path_.push_back(place);
    for (const Successor next : problem_.successors(place))
        weak_ += --onward_[indexOf(next.place)] == 1 && !isVisited(next.place) ? 1 : 0;
}

void TourAssembly::undo(Place place)
{
    for (const Successor next : problem_.successors(place))
        weak_ -= onward_[indexOf(next.place)]++ == 1 && !isVisited(next.place) ? 1 : 0;
    path_.pop_back();
    depths_[indexOf(place)] = unvisited;
    weak_ += isWeak(place) ? 1 : 0;
}

std::vector<Place> TourAssembly::moves() const
{
    std::vector<Place> moves(path_.begin() + 1, path_.end());
    if (closed_)
        moves.push_back(origin());
    return moves;
}

} // namespace lab

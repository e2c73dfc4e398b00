#include "core/puzzles/knight/tour_assembly.h"

#include <span>

namespace lab {

TourAssembly::TourAssembly(const KnightRules &rules, TourOrder order)
    : rules_(rules),
      order_(order),
      closed_(rules.setup().task == KnightSetup::Task::ClosedTour),
      depths_(rules.stateCount(), unvisited),
      onward_(rules.stateCount())
{
    for (std::uint32_t index = 0; index < rules.stateCount(); ++index) {
        onward_[index] = static_cast<std::uint8_t>(rules.neighbours(Place{index}).size());
        weak_ += isWeak(Place{index}) ? 1 : 0;
    }
    weak_ -= toInt(rules.setup().blocked.size());
    apply(rules.start());
}

Prospect TourAssembly::prospect() const
{
    if (path_.size() == rules_.setup().freeSquares())
        return !closed_ || rules_.areNeighbours(path_.back(), origin()) ? Prospect::Solution
                                                                        : Prospect::DeadEnd;
    const bool noWayHome = closed_ && onward_[indexOf(origin())] == 0;
    return noWayHome || (order_ == TourOrder::FewestOnwardLookingAhead && hasTooManyEnds())
               ? Prospect::DeadEnd
               : Prospect::Open;
}

// A weak square is either the next square or the last one.
bool TourAssembly::hasTooManyEnds() const
{
    if (weak_ != 2)
        return weak_ > 2;
    return std::ranges::none_of(rules_.neighbours(path_.back()),
                                [&](Successor next) { return isWeak(next.place); });
}

TourAssembly::Choices TourAssembly::choices() const
{
    Choices choices;
    for (const Successor next : rules_.neighbours(path_.back())) {
        if (order_ == TourOrder::AsListed || !isVisited(next.place))
            choices.places[choices.count++] = next.place;
    }
    if (order_ == TourOrder::AsListed)
        return choices;

    const auto listed = std::span(choices.places).first(choices.count);
    const Ties ties = rules_.setup().search.conventions.ties;
    if (ties == Ties::Newest)
        std::ranges::reverse(listed);
    std::ranges::stable_sort(listed, {}, [&](Place place) {
        return std::pair(onward_[indexOf(place)], ties == Ties::Name ? rules_.nameRank(place) : 0);
    });
    return choices;
}

void TourAssembly::apply(Place place)
{
    weak_ -= isWeak(place) ? 1 : 0;
    depths_[indexOf(place)] = static_cast<std::uint32_t>(path_.size());
    path_.push_back(place);
    for (const Successor next : rules_.neighbours(place))
        weak_ += --onward_[indexOf(next.place)] == 1 && !isVisited(next.place) ? 1 : 0;
}

void TourAssembly::undo(Place place)
{
    for (const Successor next : rules_.neighbours(place))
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

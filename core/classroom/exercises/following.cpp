#include "core/classroom/exercises/path_space.h"
#include "core/families/path/path_search.h"
#include "core/families/path/path_setup.h"

#include <map>

namespace lab::exercises {
namespace {

/// Keeps its place in a student's order as the search makes its visits.
class OrderGuide {
public:
    OrderGuide(const std::vector<Place> &order, Place start) : order_(order), start_(start)
    {
        for (std::uint32_t position = 0; position < order.size(); ++position)
            positions_[order[position]].push_back(position);
    }

    VisitOrder &visits() { return visits_; }

    /// The item that the next visit should be.
    std::uint32_t next()
    {
        for (; seen_ < visits_.places.size(); ++seen_) {
            // The start may be left out, in every round.
            if (next_ < order_.size() && (visits_.places[seen_] != start_ || order_[next_] == start_))
                ++next_;
        }
        return next_;
    }

    /// Where the place next comes in the order; the same large number for all that never do.
    std::uint32_t rank(Place place)
    {
        const auto found = positions_.find(place);
        if (found == positions_.end())
            return unmentioned;
        const auto position = std::ranges::lower_bound(found->second, next());
        return position == found->second.end() ? unmentioned : *position;
    }

private:
    static constexpr std::uint32_t unmentioned = std::numeric_limits<std::uint32_t>::max();

    const std::vector<Place> &order_;
    Place start_;
    std::map<Place, std::vector<std::uint32_t>> positions_;
    VisitOrder visits_;
    std::size_t seen_ = 0;
    std::uint32_t next_ = 0;
};

class GuidedRules {
public:
    using State = Place;

    GuidedRules(const PathSpace &space, OrderGuide &guide) : space_(space), guide_(guide) {}

    Place start() const { return space_.start; }
    bool isGoal(Place place) const { return place == space_.goal; }
    std::vector<Place> goals() const
    {
        return space_.goal ? std::vector{*space_.goal} : std::vector<Place>();
    }
    void moves(Place place, MoveList &out) const { out = ranked(space_.successors(place)); }
    void movesInto(Place place, MoveList &out) const { out = ranked(space_.predecessors(place)); }
    Cost estimate(Place place) const { return space_.estimate(place); }
    std::uint32_t nameRank(Place place) const { return guide_.rank(place); }

    void putNextFirst(Place /*place*/, Untried untried) const
    {
        const auto next =
            std::ranges::min_element(untried, {}, [&](Successor move) { return nameRank(move.place); });
        std::rotate(untried.begin(), next, next + 1);
    }

private:
    MoveList ranked(MoveList moves) const
    {
        std::ranges::stable_sort(moves, {}, [&](Successor move) { return nameRank(move.place); });
        return moves;
    }

    const PathSpace &space_;
    OrderGuide &guide_;
};

} // namespace

std::optional<Job> following(const Job &job, const std::vector<Place> &order)
{
    const std::optional<PathMethod> method = pathMethodOf(job.algorithm);
    const std::optional<PathSpace> space = method ? pathSpaceOf(*job.setup) : std::nullopt;
    if (!space)
        return std::nullopt;
    Job guided = job;
    guided.algorithm.solve = [method = *method, order, moves = *space](const Setup &setup,
                                                                       AnyRecorder anyRecorder) {
        StepRecorder &recorder = *std::get<StepRecorder *>(anyRecorder);
        OrderGuide guide(order, moves.start);
        recorder.keepOrderIn(&guide.visits());
        // Ties go by name, and the guide's ranks stand in for the names.
        Found path = searchPath(method, GuidedRules(moves, guide),
                                {setup.search.conventions.goalTest, Ties::Name}, recorder);
        recorder.keepOrderIn(nullptr);
        return static_cast<const PathSetup &>(setup).answerOf(std::move(path), recorder);
    };
    return guided;
}

} // namespace lab::exercises

#include "core/classroom/exercises/path_space.h"
#include "core/families/path/path_algorithms.h"

#include <deque>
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

/// The moves of one expansion, put in the student's order as they are asked for.
class GuidedMoves {
public:
    GuidedMoves(const std::vector<Successor> &moves, OrderGuide &guide, std::pmr::memory_resource *memory)
        : guide_(guide), untried_(memory), tried_(memory)
    {
        for (const Successor &move : moves)
            untried_.push_back({{guide.rank(move.place), untried_.size()}, move});
        std::ranges::make_heap(untried_, std::greater(), &Untried::turn);
    }

    std::size_t size() const { return untried_.size() + tried_.size(); }

    Successor at(std::size_t index)
    {
        // A rank only grows as the guide goes on, so one that is out of date is put right when it comes up.
        while (tried_.size() <= index) {
            std::ranges::pop_heap(untried_, std::greater(), &Untried::turn);
            Untried &first = untried_.back();
            if (const std::uint32_t rank = guide_.rank(first.move.place);
                std::exchange(first.turn.first, rank) != rank) {
                std::ranges::push_heap(untried_, std::greater(), &Untried::turn);
            } else {
                tried_.push_back(first.move);
                untried_.pop_back();
            }
        }
        return tried_[index];
    }

private:
    struct Untried {
        /// Its rank, and then its place in the puzzle's own order.
        std::pair<std::uint32_t, std::size_t> turn;
        Successor move;
    };

    OrderGuide &guide_;
    std::pmr::vector<Untried> untried_;
    std::pmr::vector<Successor> tried_;
};

/// Picks each move only when it is read: a depth-first search makes many visits between two of them.
class GuidedIterator {
public:
    using value_type = Successor;
    using difference_type = std::ptrdiff_t;

    GuidedIterator() = default;
    explicit GuidedIterator(GuidedMoves &list) : list_(&list) {}

    Successor operator*() const { return list_->at(index_); }

    GuidedIterator &operator++()
    {
        ++index_;
        return *this;
    }

    GuidedIterator operator++(int)
    {
        const GuidedIterator before = *this;
        ++index_;
        return before;
    }

    bool operator==(std::default_sentinel_t /*end*/) const { return index_ == list_->size(); }

private:
    GuidedMoves *list_ = nullptr;
    std::size_t index_ = 0;
};

class GuidedProblem {
public:
    static constexpr bool sparse = true;
    using Moves =
        std::ranges::subrange<GuidedIterator, std::default_sentinel_t, std::ranges::subrange_kind::sized>;

    GuidedProblem(const PathSpace &space, OrderGuide &guide, Budget &budget)
        : space_(space), guide_(guide), memory_(budget.memory())
    {
    }

    std::size_t placeCount() const { return space_.placeCount; }
    Place start() const { return space_.start; }
    std::optional<Place> goal() const { return space_.goal; }
    Moves successors(Place place) const { return guided(space_.successors(place)); }
    Moves predecessors(Place place) const { return guided(space_.predecessors(place)); }
    Cost estimate(Place place) const { return space_.estimate(place); }
    std::uint32_t nameRank(Place place) const { return guide_.rank(place); }

private:
    Moves guided(const std::vector<Successor> &moves) const
    {
        return {GuidedIterator(expansions_.emplace_back(moves, guide_, memory_)), std::default_sentinel,
                moves.size()};
    }

    const PathSpace &space_;
    OrderGuide &guide_;
    std::pmr::memory_resource *memory_;
    /// Kept to the end, since a stack frame may still be reading any of them.
    mutable std::deque<GuidedMoves> expansions_;
};

using GuidedSearch = Found (*)(const GuidedProblem &, Conventions, StepRecorder &);

GuidedSearch guidedSearchNamed(const QString &name)
{
    static const std::map<QString, GuidedSearch> searches{{"bfs", bfs},
                                                          {"dfs", dfs},
                                                          {"iddfs", iddfs},
                                                          {"ucs", ucs},
                                                          {"greedy", greedy},
                                                          {"astar", astar},
                                                          {"idastar", idastar},
                                                          {"bidirectional", bidirectional},
                                                          {"branch-and-bound", branchAndBound}};
    const auto found = searches.find(name);
    return found == searches.end() ? nullptr : found->second;
}

} // namespace

std::optional<Job> following(const Job &job, const std::vector<Place> &order)
{
    const GuidedSearch search = guidedSearchNamed(job.algorithm.name);
    const std::optional<PathSpace> space = search != nullptr ? pathSpaceOf(*job.setup) : std::nullopt;
    if (!space)
        return std::nullopt;
    Job guided = job;
    guided.algorithm.solve = [search, order, moves = *space](const Setup &setup, AnyRecorder anyRecorder) {
        StepRecorder &recorder = *std::get<StepRecorder *>(anyRecorder);
        OrderGuide guide(order, moves.start);
        const GuidedProblem problem(moves, guide, recorder);
        recorder.keepOrderIn(&guide.visits());
        // Ties go by name, and the guide's ranks stand in for the names.
        Found path = search(problem, {setup.search.conventions.goalTest, Ties::Name}, recorder);
        recorder.keepOrderIn(nullptr);
        return pathAnswer(problem, std::move(path), recorder);
    };
    return guided;
}

} // namespace lab::exercises

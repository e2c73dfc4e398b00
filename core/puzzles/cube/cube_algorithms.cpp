#include "core/families/path/path_algorithms.h"
#include "core/puzzles/cube/cube_setup.h"

namespace lab {
namespace {

/// One turn of one cube.
struct TurnOfCube {
    const TurnTables::Row *arrangements = nullptr;
    const TurnTables::Row *twists = nullptr;

    Successor operator()(std::uint8_t turn) const
    {
        return {cubeOf((*arrangements)[turn], (*twists)[turn]), turnCost};
    }
};

/// Carries its own copy of what it needs, so that a stack frame can keep it after the range is gone.
class TurnIterator {
public:
    using value_type = Successor;
    using difference_type = std::ptrdiff_t;

    TurnIterator() = default;
    TurnIterator(TurnOfCube cube, const std::uint8_t *turn) : cube_(cube), turn_(turn) {}

    Successor operator*() const { return cube_(*turn_); }

    TurnIterator &operator++()
    {
        ++turn_;
        return *this;
    }

    TurnIterator operator++(int) { return {cube_, turn_++}; }
    bool operator==(const std::uint8_t *end) const { return turn_ == end; }

private:
    TurnOfCube cube_;
    const std::uint8_t *turn_ = nullptr;
};

class CubeProblem {
public:
    static constexpr bool sparse = true;
    using Turns =
        std::ranges::subrange<TurnIterator, const std::uint8_t *, std::ranges::subrange_kind::sized>;

    explicit CubeProblem(const CubeSetup &setup)
        : start_(setup.start()),
          tables_(TurnTables::get()),
          moves_(movesUnder(setup.rules)),
          estimate_(setup.estimator())
    {
    }

    static std::size_t placeCount() { return std::size_t{arrangementCount} * twistCount; }
    Place start() const { return start_; }
    static std::optional<Place> goal() { return solvedCube; }

    Turns successors(Place cube) const
    {
        const TurnOfCube rows{&tables_.arrangements(arrangementOf(cube)), &tables_.twists(twistsOf(cube))};
        return {TurnIterator(rows, moves_.data()), moves_.data() + moves_.size(), moves_.size()};
    }

    Turns predecessors(Place cube) const { return successors(cube); }
    Cost estimate(Place cube) const { return estimate_(cube); }
    static std::uint32_t nameRank(Place cube) { return static_cast<std::uint32_t>(cube); }

private:
    Place start_;
    const TurnTables &tables_;
    std::span<const std::uint8_t> moves_;
    CubeEstimate estimate_;
};

/// Enough for any search that can finish in seconds, and for a queue, for every cube of the goal Any.
std::uint64_t blindSearchLimit(const Algorithm &algorithm, CubeGoal goal)
{
    if (algorithm.has(Event::Round))
        return 30'000'000;
    return goal == CubeGoal::Any ? 4'000'000 : 1'500'000;
}

} // namespace

std::vector<Algorithm> CubeSetup::algorithms() const
{
    std::vector<Algorithm> all = pathAlgorithms<CubeSetup, CubeProblem>(search.conventions);
    for (Algorithm &algorithm : all) {
        if (heuristic != Heuristic::Pattern || algorithm.decidingOrder() != Discipline::SmallestF)
            algorithm.usualNodeLimit = blindSearchLimit(algorithm, rules.goal);
    }
    all.push_back(
        makeFastAlgorithm(Text::tr("The tuned solver: a shortest solution at once, with no steps to watch."),
                          [](const Setup &setup, Budget &budget) -> Answer {
                              const auto &cube = static_cast<const CubeSetup &>(setup);
                              const std::optional<std::vector<Place>> moves =
                                  shortestSolution(cube.start(), cube.rules, budget);
                              return moves ? Answer{true, moves, std::ssize(*moves) * turnCost} : Answer();
                          }));
    if (const std::optional<CubeFault> impossible = fault()) {
        for (Algorithm &algorithm : all)
            algorithm.solve = [reason = impossible->message](const Setup &, AnyRecorder) {
                return Answer{.reason = reason};
            };
    }
    return all;
}

} // namespace lab

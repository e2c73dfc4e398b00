#pragma once

#include "core/families/path/path_setup.h"
#include "core/model/puzzle.h"
#include "core/puzzles/graph/files/reading.h"
#include "core/puzzles/graph/graph.h"

namespace lab {

extern const Puzzle graphPuzzle;

class GraphSetup final : public PathSetup {
public:
    /// Past these, a picture says nothing and cannot be repainted in time. Solving has the limits of Graph.
    static constexpr std::size_t mostDrawnNodes = 10'000;
    static constexpr std::size_t mostDrawnEdges = 50'000;
    static constexpr auto metricOption = "estimates-from";

    Graph graph;
    /// Empty for the first node.
    QString from;
    /// Empty for a traversal.
    QString to;
    /// Unless it is None, each estimate is the node's distance from the goal.
    DistanceMetric metric = DistanceMetric::None;
    GraphReading reading;

    /// Empty in a graph with no nodes.
    std::optional<Place> origin() const override { return start_; }
    std::optional<Place> goal() const { return goal_; }
    bool hasEstimates() const { return hasEstimates_; }
    /// A cost or an estimate in whole units.
    Cost units(double value) const;

    const Puzzle &puzzle() const override { return graphPuzzle; }
    std::unique_ptr<Setup> clone() const override { return std::make_unique<GraphSetup>(*this); }
    Result<> settle() override;
    void dropMisfits() override;
    Result<> prepareDrawing(const StopFlag &stop) override;
    bool searchesLike(const Setup &other) const override;
    std::shared_ptr<const AnyRules> rules() const override;
    std::vector<Algorithm> algorithms() const override;
    QString statement() const override;
    QString summarise(const Answer &answer) const override;
    void review(const Algorithm &algorithm, Answer &answer, bool atLimit) const override;
    QString nameOf(Place place) const override { return graph.node(place).name; }
    std::uint32_t nameRank(Place place) const override { return nameRanks_[indexOf(place)]; }
    std::size_t markedPlaces() const override { return graph.nodes.size(); }
    std::optional<Cost> estimate(Place place) const override;
    Cost costUnit() const override { return costUnit_; }
    bool reportsOrder() const override { return true; }
    bool hasGoal() const override { return goal_.has_value(); }
    bool asksForPath() const override { return start_.has_value(); }
    bool hasEvenCosts() const override;
    bool hasSafeEstimate() const override { return !hasEstimates_; }
    QString obstacle() const override;
    QString expansionPhrase(int successors) const override;

private:
    std::optional<Place> start_;
    std::optional<Place> goal_;
    bool hasEstimates_ = false;
    Cost costUnit_ = 1;
    /// Only where ties go by name.
    std::vector<std::uint32_t> nameRanks_;
};

} // namespace lab

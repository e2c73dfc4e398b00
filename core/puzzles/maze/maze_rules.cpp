#include "core/puzzles/maze/maze_rules.h"

namespace lab::maze {

std::vector<Place> WalkRules::goals() const
{
    std::vector<Place> places;
    std::ranges::transform(setup_.goals, std::back_inserter(places),
                           [&](Cell goal) { return grid_.placeOf(goal); });
    return places;
}

CollectState CollectRules::apply(State state, Move move) const
{
    const bool putsBack = indexOf(move) >= setup_.grid.area();
    if (const std::optional<std::size_t> left = putsBack ? goalAt(state.place) : std::nullopt)
        state.collected.reset(*left);
    state.place = setup_.grid.placeOf(setup_.grid.cellOf(move));
    if (const std::optional<std::size_t> entered = goalAt(state.place))
        state.collected.set(*entered);
    return state;
}

Cost CollectRules::estimate(const State &state) const
{
    struct Unjoined {
        Cell cell;
        Cost link;
    };
    std::vector<Unjoined> left;
    Cost total = unbounded;
    for (std::size_t goal = 0; goal < setup_.goals.size(); ++goal) {
        if (!state.collected[goal]) {
            left.push_back({setup_.goals[goal], left.empty() ? 0 : unbounded});
            total = std::min(total, setup_.distance(setup_.grid.cellOf(state.place), setup_.goals[goal]));
        }
    }
    if (left.empty())
        return 0;
    // Prim's algorithm.
    while (!left.empty()) {
        std::swap(*std::ranges::min_element(left, {}, &Unjoined::link), left.back());
        const Unjoined joined = left.back();
        left.pop_back();
        total += joined.link;
        for (Unjoined &goal : left)
            goal.link = std::min(goal.link, setup_.distance(joined.cell, goal.cell));
    }
    return total;
}

std::vector<CollectState> CollectRules::goals() const
{
    const GoalSet all = ~GoalSet() >> (GoalSet().size() - setup_.goals.size());
    std::vector<State> ends;
    std::ranges::transform(walk_.goals(), std::back_inserter(ends),
                           [&](Place place) { return State{place, all}; });
    return ends;
}

// The move onto a goal either collected it or came back to it, so there are two ways to take it back.
void CollectRules::movesInto(const State &state, MoveList &out) const
{
    MoveList steps;
    walk_.movesInto(state.place, steps);
    for (const Successor step : steps) {
        if (const std::optional<std::size_t> goal = goalAt(step.place); goal && !state.collected[*goal])
            continue;
        if (goalAt(state.place))
            out.push_back({static_cast<Move>(indexOf(step.place) + setup_.grid.area()), step.cost});
        out.push_back(step);
    }
}

QString CollectRules::stateName(const State &state) const
{
    constexpr std::size_t mostListed = 9;
    const QString cell = setup_.nameOf(state.place);
    if (setup_.goals.size() > mostListed)
        return fill(QStringLiteral("%1 {%2/%3}"), cell, state.collected.count(), setup_.goals.size());
    QStringList numbers;
    for (std::size_t goal = 0; goal < setup_.goals.size(); ++goal) {
        if (state.collected[goal])
            numbers.append(QString::number(goal + 1));
    }
    return numbers.isEmpty() ? cell : cell + " {" + numbers.join(u',') + u'}';
}

} // namespace lab::maze

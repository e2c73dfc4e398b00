#include "core/base/text.h"
#include "core/families/path/path_methods.h"

namespace lab {
namespace {

/// The pseudocode of an algorithm with a queue, with the goal test standing where the conventions put it.
/// `take` ends with the line that takes a node n; `admit` is the body of the loop over its successors.
Pseudocode queuePseudocode(Conventions conventions, Pseudocode take, const Pseudocode &admit)
{
    using enum Event;
    Pseudocode code = std::move(take);
    if (conventions.goalTest == GoalTest::OnVisit)
        code.push_back({1, Text::tr("if n is the goal: return its path"), {Goal, Solved}});
    code.push_back({1, Text::tr("for each successor s of n:"), {}});
    if (conventions.goalTest == GoalTest::OnGenerate)
        code.push_back({2, Text::tr("if s is the goal: return its path"), {AddGoal, Goal, Solved}});
    code.insert(code.end(), admit.begin(), admit.end());
    code.push_back({0, Text::tr("return no solution"), {Exhausted}});
    return code;
}

/// The pseudocode that uniform-cost search and A* share, but for the line that takes a node.
Pseudocode cheapestPathPseudocode(Conventions conventions, const QString &take)
{
    using enum Event;
    return queuePseudocode(conventions,
                           {{0, Text::tr("put the start in the queue, with g = 0"), {Root}},
                            {0, Text::tr("while the queue is not empty:"), {}},
                            {1, take, {Expand}},
                            {1, Text::tr("if n has a cheaper copy: skip it"), {Stale}}},
                           {{2, Text::tr("if s was reached as cheaply: skip it"), {NotCheaper}},
                            {2, Text::tr("else: add s with g = g(n) + cost"), {Add, AddCheaper, Reopen}}});
}

Description describeBfs(Conventions conventions)
{
    using enum Event;
    return {"bfs",
            Text::tr("Breadth-first (BFS)"),
            Text::tr("Visits nodes in the order in which it reached them. Finds the fewest moves."),
            Discipline::Queue,
            Trait::Marks,
            queuePseudocode(conventions,
                            {{0, Text::tr("mark the start and put it in the queue"), {Root}},
                             {0, Text::tr("while the queue is not empty:"), {}},
                             {1, Text::tr("n ← take the front of the queue"), {Expand}}},
                            {{2, Text::tr("if s is marked: skip it"), {Seen}},
                             {2, Text::tr("else: mark s, add it to the back"), {Add}}}),
            Promise::FewestMoves};
}

Description describeDfs()
{
    using enum Event;
    return {
        "dfs",
        Text::tr("Depth-first (DFS)"),
        Text::tr(
            "Follows each path as far as it goes before it backtracks. Finds a path, not always the shortest."),
        Discipline::Stack,
        Trait::Marks | Trait::Backtracks,
        {{0, Text::tr("call DFS(start)"), {Root, Exhausted}},
         {0, Text::tr("DFS(n):"), {}},
         {1, Text::tr("if n is the goal: return its path"), {Goal, Solved}},
         {1, Text::tr("mark n"), {Expand}},
         {1, Text::tr("for each successor s of n:"), {}},
         {2, Text::tr("if s is marked: skip it"), {Seen}},
         {2, Text::tr("else: call DFS(s)"), {Add}},
         {1, Text::tr("backtrack"), {Backtrack}}}};
}

Description describeIddfs()
{
    using enum Event;
    return {"iddfs",
            Text::tr("Iterative deepening"),
            Text::tr("Depth-first search with limits 0, 1, 2, … Finds the fewest moves with little memory."),
            Discipline::Stack,
            Trait::Backtracks | Trait::Deepens | Trait::LimitsDepth,
            {{0, Text::tr("for limit ← 0, 1, 2, …:"), {Round}},
             {1, Text::tr("call DLS(start); stop if nothing was cut off"), {Root, Exhausted}},
             {0, Text::tr("DLS(n):"), {}},
             {1, Text::tr("if n is the goal: return its path"), {Goal, Solved}},
             {1, Text::tr("if n is at the limit: cut it off"), {DepthLimit}},
             {1, Text::tr("for each successor s of n:"), {Expand}},
             {2, Text::tr("if s is on the path: skip it"), {OnPath}},
             {2, Text::tr("else: call DLS(s)"), {Add}},
             {1, Text::tr("backtrack"), {Backtrack}}},
            Promise::FewestMoves};
}

Description describeUcs(Conventions conventions)
{
    return {"ucs",
            Text::tr("Uniform cost (UCS)"),
            Text::tr("Visits the node with the cheapest path so far. Finds the cheapest path."),
            Discipline::SmallestG,
            {},
            cheapestPathPseudocode(conventions, Text::tr("n ← take the node with the smallest g")),
            Promise::Cheapest};
}

Description describeGreedy(Conventions conventions)
{
    using enum Event;
    return {
        "greedy",
        Text::tr("Greedy best-first"),
        Text::tr("Visits the node that looks closest to the goal. Finds a path, not always the cheapest."),
        Discipline::SmallestH,
        Trait::UsesEstimate | Trait::Marks,
        queuePseudocode(conventions,
                        {{0, Text::tr("mark the start and put it in the queue"), {Root}},
                         {0, Text::tr("while the queue is not empty:"), {}},
                         {1, Text::tr("n ← take the node with the smallest h"), {Expand}}},
                        {{2, Text::tr("if s is marked: skip it"), {Seen}},
                         {2, Text::tr("else: mark s, add it to the queue"), {Add}}})};
}

Description describeAstar(Conventions conventions)
{
    return {
        "astar",
        Text::tr("A*"),
        Text::tr(
            "Visits the node with the smallest f = g + h. Finds the cheapest path if h never overestimates."),
        Discipline::SmallestF,
        Trait::UsesEstimate,
        cheapestPathPseudocode(conventions, Text::tr("n ← take the smallest f = g + h")),
        Promise::Cheapest};
}

Description describeIdastar()
{
    using enum Event;
    return {
        "idastar",
        Text::tr("IDA*"),
        Text::tr(
            "Depth-first search under a rising bound on f = g + h. Finds the cheapest path if h never overestimates."),
        Discipline::Stack,
        Trait::UsesEstimate | Trait::Backtracks | Trait::Deepens | Trait::HoldsToBound,
        {{0, Text::tr("for bound ← h(start), then the least f cut off:"), {Round}},
         {1, Text::tr("call SEARCH(start); stop if nothing was cut off"), {Root, Exhausted}},
         {0, Text::tr("SEARCH(n):"), {}},
         {1, Text::tr("if n is the goal: return its path"), {Goal, Solved}},
         {1, Text::tr("for each successor s of n:"), {Expand}},
         {2, Text::tr("if s is on the path: skip it"), {OnPath}},
         {2, Text::tr("if g + h > bound: cut s off"), {OverBound}},
         {2, Text::tr("else: call SEARCH(s)"), {Add}},
         {1, Text::tr("backtrack"), {Backtrack}}},
        Promise::Cheapest};
}

Description describeBidirectional()
{
    using enum Event;
    return {
        "bidirectional",
        Text::tr("Bidirectional"),
        Text::tr(
            "Uniform-cost search from both ends, until no better meeting is possible. Finds the cheapest path."),
        Discipline::SmallestG,
        Trait::FromBothEnds,
        {{0, Text::tr("queue the start and the goal; best ← ∞"), {Root}},
         {0, Text::tr("while the two smallest g sum to < best:"), {Proved}},
         {1, Text::tr("n ← take the smaller, forwards on a tie"), {Expand}},
         {1, Text::tr("if n has a cheaper copy: skip it"), {Stale}},
         {1, Text::tr("for each successor s of n:"), {}},
         {2, Text::tr("if s was reached as cheaply: skip it"), {NotCheaper}},
         {2, Text::tr("else: add s to the queue of its side"), {Add, AddCheaper, Reopen}},
         {2, Text::tr("if both sides reach s: update best"), {Meet}},
         {0, Text::tr("return the best meeting, if any"), {Solved, Exhausted}}},
        Promise::Cheapest};
}

Description describeBranchAndBound(Conventions conventions)
{
    using enum Event;
    Pseudocode admit{{2, Text::tr("if s is no cheaper, or f > bound: skip it"), {NotCheaper, OverBound}},
                     {2, Text::tr("else: make s live"), {Add, AddCheaper, Reopen}}};
    if (conventions.goalTest == GoalTest::OnVisit)
        admit.push_back({2, Text::tr("if s is the goal: bound ← g, kill f > bound"), {Bound, Kill}});
    return {
        "branch-and-bound",
        Text::tr("Branch and bound"),
        Text::tr(
            "Visits the live node with the smallest f = g + h. A goal sets a bound that kills dearer nodes."),
        Discipline::SmallestF,
        Trait::UsesEstimate | Trait::HoldsToBound | Trait::Kills,
        queuePseudocode(conventions,
                        {{0, Text::tr("make the start live; bound ← ∞"), {Root}},
                         {0, Text::tr("while a node is live:"), {}},
                         {1, Text::tr("n ← take the smallest f = g + h"), {Expand}},
                         {1, Text::tr("if n has a cheaper copy: skip it"), {Stale}}},
                        admit),
        Promise::Cheapest};
}

Description describe(PathMethod method, Conventions conventions)
{
    switch (method) {
    case PathMethod::Bfs: break;
    case PathMethod::Dfs: return describeDfs();
    case PathMethod::Iddfs: return describeIddfs();
    case PathMethod::Ucs: return describeUcs(conventions);
    case PathMethod::Greedy: return describeGreedy(conventions);
    case PathMethod::Astar: return describeAstar(conventions);
    case PathMethod::Idastar: return describeIdastar();
    case PathMethod::Bidirectional: return describeBidirectional();
    case PathMethod::BranchAndBound: return describeBranchAndBound(conventions);
    }
    return describeBfs(conventions);
}

} // namespace

Description describePathMethod(PathMethod method, Conventions conventions)
{
    Description description = describe(method, conventions);
    description.family = Family::Path;
    description.method = static_cast<std::uint8_t>(method);
    // Each makes the plainest contrast with those before it.
    constexpr std::array billed{PathMethod::Bfs, PathMethod::Astar, PathMethod::Greedy, PathMethod::Dfs};
    description.billing = static_cast<std::uint8_t>(std::ranges::find(billed, method) - billed.begin());
    return description;
}

} // namespace lab

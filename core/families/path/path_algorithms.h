#pragma once

#include "core/families/path/astar.h"
#include "core/families/path/bfs.h"
#include "core/families/path/bidirectional.h"
#include "core/families/path/branch_and_bound.h"
#include "core/families/path/dfs.h"
#include "core/families/path/greedy.h"
#include "core/families/path/idastar.h"
#include "core/families/path/iddfs.h"
#include "core/families/path/path_setup.h"
#include "core/families/path/ucs.h"

namespace lab {

template <Problem P>
Answer pathAnswer(const P &problem, Found path, const Budget &budget)
{
    if (path)
        return {true, std::move(path->moves), path->cost};
    // A traversal has done its job when it runs out of nodes.
    return {!problem.goal() && !budget.stopped()};
}

/// The nine path algorithms for a puzzle whose Problem `P` is made from its set-up `S`.
template <std::derived_from<PathSetup> S, Problem P>
std::vector<Algorithm> pathAlgorithms(Conventions conventions)
{
    std::vector<Algorithm> algorithms;
    const auto offer = [&](Description description, auto search) {
        const auto solve = [search](const Setup &setup, AnyRecorder anyRecorder) {
            const P problem(static_cast<const S &>(setup));
            return std::visit(
                [&](auto *recorder) {
                    return pathAnswer(problem, search(problem, setup.search.conventions, *recorder),
                                      *recorder);
                },
                anyRecorder);
        };
        algorithms.push_back({std::move(description), solve, explainPathStep});
    };
    offer(describeBfs(conventions), [](auto &...arguments) { return bfs(arguments...); });
    offer(describeDfs(conventions), [](auto &...arguments) { return dfs(arguments...); });
    offer(describeIddfs(conventions), [](auto &...arguments) { return iddfs(arguments...); });
    offer(describeUcs(conventions), [](auto &...arguments) { return ucs(arguments...); });
    offer(describeGreedy(conventions), [](auto &...arguments) { return greedy(arguments...); });
    offer(describeAstar(conventions), [](auto &...arguments) { return astar(arguments...); });
    offer(describeIdastar(conventions), [](auto &...arguments) { return idastar(arguments...); });
    offer(describeBidirectional(conventions), [](auto &...arguments) { return bidirectional(arguments...); });
    offer(describeBranchAndBound(conventions),
          [](auto &...arguments) { return branchAndBound(arguments...); });
    return algorithms;
}

} // namespace lab

#pragma once

#include "core/families/path/best_first.h"
#include "core/families/path/bfs.h"
#include "core/families/path/bidirectional.h"
#include "core/families/path/branch_and_bound.h"
#include "core/families/path/dfs.h"
#include "core/families/path/idastar.h"
#include "core/families/path/iddfs.h"
#include "core/families/path/path_methods.h"

namespace lab {

/// The rules must have what the method needs.
template <PathRules P, Recorder R>
Found searchPath(PathMethod method, const P &rules, Conventions conventions, R &recorder)
{
    switch (method) {
    case PathMethod::Bfs: return bfs(rules, conventions, recorder);
    case PathMethod::Dfs: return dfs(rules, recorder);
    case PathMethod::Iddfs: return iddfs(rules, recorder);
    case PathMethod::Ucs: return bestFirst<Discipline::SmallestG>(rules, conventions, recorder);
    case PathMethod::Greedy: return bestFirst<Discipline::SmallestH>(rules, conventions, recorder);
    case PathMethod::Astar: return bestFirst<Discipline::SmallestF>(rules, conventions, recorder);
    case PathMethod::Idastar: return idastar(rules, recorder);
    case PathMethod::BranchAndBound: return branchAndBound(rules, conventions, recorder);
    case PathMethod::Bidirectional:
        if constexpr (Reversible<P>)
            return bidirectional(rules, conventions, recorder);
    }
    return std::nullopt;
}

} // namespace lab

#pragma once

#include "core/families/path/trail.h"

namespace lab {

template <PathRules P, Recorder R>
Found dfs(const P &rules, R &recorder)
{
    Trail trail(rules, recorder, Trail<P, R>::Marks::Forever);
    for (std::optional node = trail.root(); node && recorder.mayVisit(); node = trail.nextChild()) {
        if (rules.isGoal(node->state))
            return trail.visitGoal(*node);
        trail.expand(*node);
    }
    return std::nullopt;
}

} // namespace lab

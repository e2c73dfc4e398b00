#pragma once

#include "core/families/path/trail.h"

namespace lab {

template <PathRules P, Recorder R>
Found iddfs(const P &rules, R &recorder)
{
    Trail trail(rules, recorder, Trail<P, R>::Marks::WhileOnPath);
    bool cutOff = true;
    for (Cost limit = 0; cutOff; ++limit) {
        cutOff = false;
        recorder.round(limit);
        for (std::optional node = trail.root(); node; node = trail.nextChild()) {
            if (!recorder.mayVisit())
                return std::nullopt;
            if (rules.isGoal(node->state))
                return trail.visitGoal(*node);
            if (trail.depth() < limit) {
                trail.expand(*node);
            } else {
                cutOff = true;
                recorder.visit(Event::DepthLimit, *node);
                recorder.note(Event::Backtrack, *node);
            }
        }
    }
    return std::nullopt;
}

} // namespace lab

#pragma once

#include "core/timeline/budget.h"

#include <new>

namespace lab::kalah {

/// Does work that gives an optional answer. Running out of memory stops the budget, like any other limit.
template <class Work>
auto withinMemory(Budget &budget, Work work) -> decltype(work())
{
    try {
        return work();
    } catch (const std::bad_alloc &) {
        budget.stop(StopReason::Memory);
        return std::nullopt;
    }
}

} // namespace lab::kalah

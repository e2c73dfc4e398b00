#include "core/puzzles/kalah/solver/table_memory.h"

namespace lab::kalah {
namespace {
constexpr std::size_t tableAlignment = 64;
} // namespace

void ReturnToResource::operator()(void *block) const
{
    resource->deallocate(block, bytes, tableAlignment);
}

void *allocateTable(std::size_t bytes, std::pmr::memory_resource *resource)
{
    try {
        return resource->allocate(bytes, tableAlignment);
    } catch (const std::bad_alloc &) {
        return nullptr;
    }
}

} // namespace lab::kalah

#include "core/puzzles/kalah/solver/table_memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace lab::kalah {
namespace {

constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;

std::size_t tableAlignment(std::size_t bytes)
{
    constexpr std::size_t cacheLine = 64;
    return bytes < hugePageBytes ? cacheLine : hugePageBytes;
}

} // namespace

void ReturnToResource::operator()(void *block) const
{
    resource->deallocate(block, bytes, tableAlignment(bytes));
}

void *allocateTable(std::size_t bytes, std::pmr::memory_resource *resource)
{
    try {
        void *block = resource->allocate(bytes, tableAlignment(bytes));
#ifdef __linux__
        if (bytes >= hugePageBytes)
            madvise(block, bytes, MADV_HUGEPAGE);
#endif
        return block;
    } catch (const std::bad_alloc &) {
        return nullptr;
    }
}

} // namespace lab::kalah

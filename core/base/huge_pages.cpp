#include "core/base/huge_pages.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace lab {
namespace {

std::align_val_t blockAlignment(std::size_t bytes, std::size_t least)
{
    return std::align_val_t{bytes < hugePageBytes ? least : hugePageBytes};
}

} // namespace

void *allocateBlock(std::size_t bytes, std::size_t alignment)
{
    void *block = ::operator new(bytes, blockAlignment(bytes, alignment));
#ifdef __linux__
    if (bytes >= hugePageBytes)
        madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}

void freeBlock(void *block, std::size_t bytes, std::size_t alignment)
{
    ::operator delete(block, blockAlignment(bytes, alignment));
}

} // namespace lab

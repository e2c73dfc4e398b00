#pragma once

#include <cstddef>

// The first touch of each ordinary page costs about as much as a search takes to fill it, so large tables
// ask for huge pages where the system has them.
namespace lab {

inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;

/// As operator new, and so it may throw std::bad_alloc.
void *allocateBlock(std::size_t bytes, std::size_t alignment);
void freeBlock(void *block, std::size_t bytes, std::size_t alignment);

} // namespace lab

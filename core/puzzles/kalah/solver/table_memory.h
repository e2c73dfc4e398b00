#pragma once

#include "core/base/prefetch.h"

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>

namespace lab::kalah {

/// Frees what allocateTable gave.
struct ReturnToResource {
    std::pmr::memory_resource *resource = nullptr;
    std::size_t bytes = 0;

    void operator()(void *block) const;
};

/// Aligned to a cache line. Null if there is no room.
void *allocateTable(std::size_t bytes, std::pmr::memory_resource *resource);

/// An array of plain data that starts out unwritten: clearing a large one at once would delay a stop.
template <typename Item>
class TableMemory {
public:
    TableMemory() = default;
    TableMemory(std::size_t size, std::pmr::memory_resource *resource)
        : items_(static_cast<Item *>(allocateTable(size * sizeof(Item), resource)),
                 {resource, size * sizeof(Item)})
    {
    }

    /// False if there was no room for it.
    explicit operator bool() const { return items_ != nullptr; }
    Item &operator[](std::size_t index) { return items_.get()[index]; }
    const Item &operator[](std::size_t index) const { return items_.get()[index]; }

private:
    std::unique_ptr<Item, ReturnToResource> items_;
};

} // namespace lab::kalah

#pragma once

#include "core/base/huge_pages.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <vector>

namespace lab {

/// An array that grows without copying, so it never holds two copies and never pauses the window.
/// (std::deque does too, but its blocks of 512 bytes cost time and memory at ten million entries.)
template <class T>
    requires std::is_trivially_destructible_v<T>
class ChunkedArray {
public:
    T &append(const T &item)
    {
        if (size_ % chunkSize == 0) [[unlikely]]
            addChunk();
        return *std::construct_at(chunks_.back() + (size_++ % chunkSize), item);
    }

    template <class Source, class Convert>
    void appendEach(std::span<Source> sources, Convert convert)
    {
        while (!sources.empty()) {
            if (size_ % chunkSize == 0)
                addChunk();
            const std::size_t count = std::min(sources.size(), chunkSize - (size_ % chunkSize));
            T *item = chunks_.back() + (size_ % chunkSize);
            for (const Source &source : sources.first(count))
                std::construct_at(item++, convert(source));
            size_ += count;
            sources = sources.subspan(count);
        }
    }

    T &operator[](std::size_t index) { return chunks_[index / chunkSize][index % chunkSize]; }
    const T &operator[](std::size_t index) const { return chunks_[index / chunkSize][index % chunkSize]; }

    std::size_t size() const { return size_; }
    std::size_t bytes() const { return chunks_.size() * chunkBytes; }

private:
    static constexpr std::size_t chunkSize = std::bit_floor((std::size_t{1} << 17U) / sizeof(T));
    static constexpr std::size_t chunkBytes = chunkSize * sizeof(T);

    struct FreeBlock {
        std::size_t bytes;
        void operator()(T *block) const { freeBlock(block, bytes, alignof(T)); }
    };

    /// A short array takes its chunks one by one, and a long one cuts them from blocks of huge pages.
    [[gnu::noinline]] void addChunk()
    {
        if (spareChunks_ > 0) {
            chunks_.push_back(chunks_.back() + chunkSize);
            --spareChunks_;
            return;
        }
        const std::size_t blockBytes = chunks_.size() < 4 ? chunkBytes : 4 * hugePageBytes;
        Block block(static_cast<T *>(allocateBlock(blockBytes, alignof(T))), FreeBlock{blockBytes});
        chunks_.push_back(blocks_.emplace_back(std::move(block)).get());
        spareChunks_ = (blockBytes / chunkBytes) - 1;
    }

    using Block = std::unique_ptr<T, FreeBlock>;

    std::vector<Block> blocks_;
    std::vector<T *> chunks_;
    std::size_t spareChunks_ = 0;
    std::size_t size_ = 0;
};

} // namespace lab

#pragma once

#include <array>
#include <memory>
#include <vector>

namespace lab {

/// An array that grows without copying, so it never holds two copies and never pauses the window.
/// (std::deque does too, but its blocks of 512 bytes cost time and memory at ten million entries.)
template <class T>
class ChunkedArray {
public:
    void append(const T &item)
    {
        if (size_ % chunkSize == 0)
            chunks_.push_back(std::make_unique_for_overwrite<Chunk>());
        (*this)[size_++] = item;
    }

    T &operator[](std::size_t index) { return (*chunks_[index / chunkSize])[index % chunkSize]; }
    const T &operator[](std::size_t index) const { return (*chunks_[index / chunkSize])[index % chunkSize]; }

    std::size_t size() const { return size_; }
    std::size_t bytes() const { return chunks_.size() * sizeof(Chunk); }

private:
    static constexpr std::size_t chunkSize = 8192;
    using Chunk = std::array<T, chunkSize>;

    std::vector<std::unique_ptr<Chunk>> chunks_;
    std::size_t size_ = 0;
};

} // namespace lab

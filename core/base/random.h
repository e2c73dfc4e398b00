#pragma once

#include <concepts>
#include <cstdint>
#include <random>
#include <utility>

namespace lab {

/// Seeded randomness that is the same on every machine. The standard fixes the engine's output but
/// not that of its distributions or of std::shuffle.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// A whole number from 0 to `bound` - 1.
    template <std::integral T>
    T below(T bound)
    {
        return static_cast<T>(engine_() % static_cast<std::uint64_t>(bound));
    }

    /// A number from 0 up to, not including, 1.
    double fraction() { return static_cast<double>(engine_() >> 11U) * 0x1.0p-53; }

    template <class Sequence>
    void shuffle(Sequence &items)
    {
        for (auto left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace lab

#pragma once

#include <cstdint>

// The program is built for any processor of its family. A function with one of these marks is compiled,
// with all that it calls inline, for a newer one, and may be called only where the processor allows:
// LAB_WITH_BIT_INSTRUCTIONS by `fastestInstructions`, LAB_WITH_AVX2 by `widestVectors`. The second is
// defined only where the intrinsics exist.
#if defined(__GNUC__) && defined(__x86_64__)
#define LAB_WITH_BIT_INSTRUCTIONS [[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]]
#define LAB_WITH_AVX2 [[gnu::target("popcnt,avx2"), gnu::flatten]]
#else
#define LAB_WITH_BIT_INSTRUCTIONS
#endif

namespace lab {

enum class Instructions : std::uint8_t { Portable, BitManipulation };

inline Instructions fastestInstructions()
{
#if defined(__GNUC__) && defined(__x86_64__)
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return Instructions::BitManipulation;
#endif
    return Instructions::Portable;
}

enum class Vectors : std::uint8_t { None, Avx2 };

inline Vectors widestVectors()
{
#ifdef LAB_WITH_AVX2
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("avx2"))
        return Vectors::Avx2;
#endif
    return Vectors::None;
}

} // namespace lab

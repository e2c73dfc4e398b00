#pragma once

#include <cstdint>

// A function marked LAB_WITH_BIT_INSTRUCTIONS is compiled, with all that it calls inline, for processors
// with POPCNT and BMI. It may be called only where `fastestInstructions` allows.
#if defined(__GNUC__) && defined(__x86_64__)
#define LAB_WITH_BIT_INSTRUCTIONS [[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]]
#else
#define LAB_WITH_BIT_INSTRUCTIONS
#endif

namespace lab::chess {

enum class Instructions : std::uint8_t { Portable, BitManipulation };

inline Instructions fastestInstructions()
{
#if defined(__GNUC__) && defined(__x86_64__)
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return Instructions::BitManipulation;
#endif
    return Instructions::Portable;
}

} // namespace lab::chess

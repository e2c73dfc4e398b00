#pragma once

#include <cmath>
#include <initializer_list>

namespace lab {

/// 1, 2 or 5 times a power of ten, and at least `least`.
inline double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least)
            return power * factor;
    }
    return power * 10;
}

} // namespace lab

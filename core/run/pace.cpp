#include "core/run/pace.h"

#include <algorithm>
#include <cmath>

namespace lab {

void EasyPace::advance(double seconds, double stridesLeft)
{
    elapsed_ += seconds;
    const double timeLeft = std::max(wholeSeconds - elapsed_, 1.0);
    if (elapsed_ < slowSeconds || rate_ * timeLeft >= stridesLeft)
        return;
    // The steady growth, by bisection, under which the strides and the time run out together.
    double least = 0;
    double most = 8;
    for (int round = 0; round < 24; ++round) {
        const double growth = (least + most) / 2;
        (rate_ * std::expm1(growth * timeLeft) / growth < stridesLeft ? least : most) = growth;
    }
    rate_ *= std::exp(most * seconds);
}

} // namespace lab

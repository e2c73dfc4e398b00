#pragma once

namespace lab {

/// The pace that suits any run: slow enough to follow at first, and then ever faster, so that the run ends
/// in about half a minute.
class EasyPace {
public:
    static constexpr double slowest = 2;
    static constexpr double slowSeconds = 4;
    static constexpr double wholeSeconds = 30;

    /// In strides a second.
    double rate() const { return rate_; }
    /// Lets time pass. The strides that are left may grow meanwhile, as the search goes on.
    void advance(double seconds, double stridesLeft);

private:
    double elapsed_ = 0;
    double rate_ = slowest;
};

} // namespace lab

#pragma once

#include "tests/bench/speed/contender.h"

namespace lab::bench {

struct Target {
    enum class Kind : std::uint8_t {
        TimesAsFast,
        AtMostTimesTheTime,
        AsManySolved,
        /// Of a match, which our side alone runs, and only once.
        PercentScored,
    };

    Kind kind = Kind::TimesAsFast;
    /// Empty for a row that is only there to compare.
    std::optional<double> bound;
    std::optional<double> megabytes;
};

/// A line of the table.
struct Row {
    /// As typed after --rows.
    QString key;
    QString work;
    QString peerName;
    Target target;
    Contender ours;
    Contender peer;
};

inline constexpr auto tableHeading = "| Work | Peer | Ours | Peer's | Ratio | Target | Result |\n"
                                     "|---|---|--:|--:|--:|---|---|\n";

struct TableLine {
    QString markdown;
    /// Whether a program failed or gave a wrong answer. A missed target is no fault.
    bool faulty = false;
};

/// Runs the two sides by turns, and takes the median of each.
TableLine measure(const Row &row, int runs);

} // namespace lab::bench

#pragma once

#include "core/run/comparison.h"

namespace lab {

/// Something that the chart can show for each algorithm.
struct Measure {
    /// As typed after --measure.
    QString field;
    QString label;
    /// Empty where a run has no such value.
    std::function<std::optional<double>(const Comparison::Entry &)> valueOf;
    std::function<QString(double)> format;
};

/// Nodes expanded first, then the other counts, time, and the solution's length and, except in games, its
/// cost.
std::vector<Measure> measures(const Puzzle &puzzle);

struct Bar {
    QString key;
    QString title;
    double value = 0;
    QString text;
    /// "stopped" or "not optimal", if either is so.
    QString caveat;
    /// Whether it is the run on show.
    bool current = false;
};

std::vector<Bar> barsOf(const Comparison &comparison, const Measure &measure, const QString &currentKey);

} // namespace lab

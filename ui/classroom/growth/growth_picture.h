#pragma once

#include "core/classroom/growth/growth.h"
#include "ui/paint/picture.h"
#include "ui/views/chart/line_chart.h"

namespace lab {

/// Nodes expanded against size.
LineChart growthChart(const Growth &growth);

/// The chart under a title, with its legend.
Picture lineChartPicture(const QString &title, const LineChart &chart,
                         std::optional<QSize> size = std::nullopt);

/// Runs every algorithm at each size of "FROM..TO", on this thread. With `varied`, each choice of that
/// option.
Result<Picture> growthPicture(const Job &base, const QString &range, std::optional<QSize> size = std::nullopt,
                              const QString &varied = {}, const GrowthWatch &watch = {});

} // namespace lab

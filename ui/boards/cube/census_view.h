#pragma once

#include "core/base/worker.h"
#include "core/puzzles/cube/cube_setup.h"

#include <QChartView>

namespace lab {

class BarChart;

/// How many cubes lie at each distance, counted when first shown.
class CensusView final : public QChartView {
    Q_OBJECT

public:
    CensusView();

    /// Shows the counts under these rules, with the bar of one distance marked.
    void mark(CubeVariant rules, std::optional<std::size_t> distance);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void refresh();

    BarChart *chart_;
    CubeVariant rules_;
    std::optional<std::size_t> distance_;
    std::optional<CubeVariant> counted_;
    std::vector<std::uint64_t> counts_;
    Worker counter_;
};

} // namespace lab

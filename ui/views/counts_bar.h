#pragma once

#include "core/timeline/counts.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace lab {

/// The live counts, each with its definition as a tooltip.
class CountsBar final : public QWidget {
    Q_OBJECT

public:
    CountsBar();

    /// Shows the puzzle's counts, with a dash for those that the algorithm lacks.
    void setCounts(const Counts &counts, const std::vector<CountKind> &ofAlgorithm,
                   const std::vector<CountKind> &ofPuzzle);

private:
    struct Column {
        CountKind kind;
        QLabel *value;
        QLabel *label;
    };

    QGridLayout *grid_;
    std::vector<Column> columns_;
};

} // namespace lab

#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace lab {

/// The counts of a search, each with its definition as a tooltip.
class CountsBar : public QWidget {
    Q_OBJECT

public:
    CountsBar();

    /// Shows the kinds `shown`, with a dash for those that are not `known`.
    void setCounts(const Counts &counts, const std::vector<CountKind> &known,
                   const std::vector<CountKind> &shown);

private:
    struct Column {
        CountKind kind;
        QLabel *value;
        QLabel *label;
    };

    QGridLayout *grid_;
    std::vector<Column> columns_;
};

/// The counts that the algorithm of a bench has, at the moment that it shows.
class LiveCounts final : public CountsBar {
public:
    explicit LiveCounts(Workbench &bench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Workbench &bench_;
};

} // namespace lab

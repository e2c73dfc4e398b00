#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace lab {

/// The algorithm's pseudocode, as large as fits, with the step's line lit. A click runs to a line.
class PseudocodeView final : public QWidget {
    Q_OBJECT

public:
    explicit PseudocodeView(Workbench &bench);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// Where a line is shown.
    QRectF rowOf(std::size_t line) const;

signals:
    void lineChosen(std::size_t line, bool backwards);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    Workbench &bench_;
    std::optional<std::size_t> lit_;
};

} // namespace lab

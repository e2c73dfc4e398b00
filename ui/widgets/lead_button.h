#pragma once

#include <QToolButton>

namespace lab {

/// The one button that a screen leads to, filled with the accent colour.
class LeadButton final : public QToolButton {
public:
    explicit LeadButton(QAction *action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace lab

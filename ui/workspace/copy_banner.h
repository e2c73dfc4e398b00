#pragma once

#include <QFrame>

namespace lab {

/// Says that a tab shows a copy from a lesson or a run code, and offers the two ways on.
class CopyBanner final : public QFrame {
    Q_OBJECT

public:
    CopyBanner();

signals:
    void backAsked();
    void keepAsked();

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace lab

#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

class QLabel;

namespace lab {

class CardStrip;
class FrontierModel;

/// The head of the queue or stack as a row of cards, the next node on the left.
class FrontierPanel final : public QWidget {
    Q_OBJECT

public:
    explicit FrontierPanel(Workbench &bench);

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void fitHeight();

    Workbench &bench_;
    QLabel *title_;
    QLabel *size_;
    FrontierModel *model_;
    CardStrip *list_;
};

} // namespace lab

#pragma once

#include "core/classroom/aside.h"
#include "ui/workbench/step_motion.h"

#include <QWidget>

namespace lab {

/// What stands beside the board where that has the tab to itself: on a projector, or beside a lesson.
class AsideView final : public QWidget {
    Q_OBJECT

public:
    explicit AsideView(Workbench &bench);

    Aside aside() const { return aside_; }
    void setAside(Aside aside);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Workbench &bench_;
    StepMotion motion_;
    Aside aside_ = Aside::Frontier;
};

} // namespace lab

#include "ui/workspace/copy_banner.h"

#include "ui/paint/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace lab {

CopyBanner::CopyBanner()
{
    setObjectName("copyBanner");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *note = new ElidedLabel(tr("This is a copy. Your own work is set aside, and is what Save writes."));
    note->setForegroundRole(QPalette::WindowText);
    QPushButton *back = makeButton("backToOwnWork", tr("Back to my work"));
    QPushButton *keep = makeButton("keepCopy", tr("Keep the copy"));
    keep->setToolTip(tr("Put the copy in place of your own work on this tab. Undo brings yours back."));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 8, 2);
    row->setSpacing(4);
    row->addWidget(note, 1);
    row->addWidget(back);
    row->addWidget(keep);
    connect(back, &QPushButton::clicked, this, &CopyBanner::backAsked);
    connect(keep, &QPushButton::clicked, this, &CopyBanner::keepAsked);
}

void CopyBanner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), theme().tint(theme().accent, 0.14));
}

} // namespace lab

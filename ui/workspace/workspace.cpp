#include "ui/workspace/workspace.h"

#include "ui/paint/comfort.h"
#include "ui/paint/drawing.h"
#include "ui/views/transport_bar.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>

namespace lab {

Workspace::Workspace(PuzzleTabs *tabs, const QStringList &recentFiles)
    : tabs_(tabs), stage_(new QSplitter), transport_(new TransportBar), files_(*tabs, recentFiles)
{
    auto *rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);
    stage_->setChildrenCollapsible(false);
    stage_->addWidget(tabs_);
    QVBoxLayout *column = tightColumn(this);
    column->addWidget(stage_, 1);
    column->addWidget(rule);

    tabs_->forEachTab(this, [this](PuzzleTab &tab) { takeIn(tab); });
    const auto attach = [this] { transport_->attach(currentTab().bench()); };
    connect(tabs_, &PuzzleTabs::turned, this, attach);
    attach();
}

void Workspace::takeIn(PuzzleTab &tab)
{
    if (showsBoardOnly())
        tab.setBoardOnly(true);
    // The Tab key takes widgets in the order in which they joined the window, so the bar joins it anew.
    transport_->setParent(nullptr);
    layout()->addWidget(transport_);
    transport_->show();
}

void Workspace::setSidePanel(QWidget *panel)
{
    stage_->addWidget(panel);
    panel->show();
    // The splitter learns of the loss only after this signal.
    connect(panel, &QObject::destroyed, stage_, [this] { scaleText(); }, Qt::QueuedConnection);
    shareWithSidePanel();
}

bool Workspace::hasRoomForSidePanel() const
{
    constexpr qreal tabEms = 80;
    constexpr qreal panelEms = 23;
    return window()->width() >= (tabEms + panelEms) * emOf(font());
}

void Workspace::setSidePanelWide(bool wide)
{
    if (std::exchange(sidePanelWide_, wide) != wide)
        shareWithSidePanel();
}

void Workspace::setProjecting(bool projecting)
{
    projecting_ = projecting;
    tabs_->tabBar()->setHidden(projecting);
    transport_->setProjecting(projecting);
    files_.runs().setBannersHidden(projecting);
    emit projectingChanged(projecting);
    shareWithSidePanel();
}

void Workspace::shareWithSidePanel()
{
    for (PuzzleTab *tab : tabs_->built())
        tab->setBoardOnly(showsBoardOnly());
    scaleText();
    // Until the layouts have run, the window keeps the minimum size of what was just hidden.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // Larger than any window, so that they act as proportions.
    stage_->setSizes(showsBoardOnly() ? QList{60'000, 40'000} : QList{74'000, 26'000});
}

void Workspace::scaleText()
{
    const QSizeF room = window()->size();
    // A large window is most likely on a projector, so its text grows with it.
    const qreal system = std::max(13.0, emOf(QApplication::font()) / textScale());
    const qreal roomy = 13 * std::min(room.width() / 1280, room.height() / 720);
    // The back of a hall can read a thirty-second of the screen's height. The boards' lines follow the text.
    const qreal projected = std::min(room.width() / 42, room.height() / 32);
    const qreal grown = std::clamp(roomy * 0.93, system, std::max(system, 22.0));
    // The largest choice is twice the system's size in any window, and each choice is larger than the last.
    const qreal chosen = std::lerp(grown, 2 * system, textScale() - 1);
    const qreal pixels = projecting_ ? std::max(chosen, projected) : chosen;
    QFont scaled;
    scaled.setPixelSize(static_cast<int>(pixels));
    if (font().pixelSize() != scaled.pixelSize())
        setFont(scaled);
    // A board's legend and margins grow with its text, and would crowd out the board itself.
    QFont onBoards;
    if (projecting_)
        onBoards.setPixelSize(
            static_cast<int>(std::max(system * textScale(), pixels * (stage_->count() > 1 ? 0.7 : 0.84))));
    tabs_->setFont(onBoards);
}

} // namespace lab

#include "ui/workspace/workspace.h"

#include "ui/paint/comfort.h"
#include "ui/paint/drawing.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/board_column.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>

namespace lab {

Workspace::Workspace(PuzzleTabs *tabs, const QStringList &recentFiles)
    : tabs_(tabs), stage_(new QSplitter), tabActions_(new QActionGroup(this)), files_(*tabs, recentFiles)
{
    stage_->setChildrenCollapsible(false);
    stage_->addWidget(tabs_);
    tightColumn(this)->addWidget(stage_);
    tabActions_->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);

    tabs_->forEachTab(this, [this](PuzzleTab &tab) {
        tab.setAside(aside_);
        if (stage() != PuzzleTab::Stage::Desk) {
            tab.setStage(stage());
            scaleText();
        }
        connect(&tab, &PuzzleTab::rearranged, this, &Workspace::frontChanged);
    });
    connect(tabs_, &PuzzleTabs::turned, this, &Workspace::frontChanged);
    followTabs(this, [this](PuzzleTab &tab) {
        tabActions_->setEnabled(!tabs_->isAtHome());
        tabs_->playback().attach(tabs_->isAtHome() ? nullptr : &tab.bench(), tab.showsBoard());
    });
}

QAction *Workspace::addTabAction(QMenu &menu, const QString &name, const QString &text,
                                 const QKeySequence &key, const std::function<void(PuzzleTab &)> &act)
{
    QAction *action = menu.addAction(text, key, this, [this, act] { act(currentTab()); });
    action->setObjectName(name);
    offAtHome(action);
    return action;
}

void Workspace::offAtHome(QAction *action) const
{
    tabActions_->addAction(action);
}

void Workspace::followTabs(const QObject *context, const std::function<void(PuzzleTab &)> &follow) const
{
    connect(this, &Workspace::frontChanged, context, [this, follow] { follow(currentTab()); });
    follow(currentTab());
}

PuzzleTab::Stage Workspace::stage() const
{
    if (projecting_)
        return PuzzleTab::Stage::Projector;
    return sidePanelWide_ ? PuzzleTab::Stage::BesideLesson : PuzzleTab::Stage::Desk;
}

void Workspace::setAside(Aside aside)
{
    aside_ = aside;
    for (PuzzleTab *tab : tabs_->built())
        tab->setAside(aside);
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
    if (QWidget *corner = tabs_->cornerWidget())
        corner->setHidden(projecting);
    files_.runs().setBannersHidden(projecting);
    emit projectingChanged(projecting);
    shareWithSidePanel();
}

void Workspace::shareWithSidePanel()
{
    for (PuzzleTab *tab : tabs_->built())
        tab->setStage(stage());
    scaleText();
    // Until the layouts have run, the window keeps the minimum size of what was just hidden.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // Larger than any window, so that they act as proportions.
    stage_->setSizes(showsBoardOnly() ? QList{67'000, 33'000} : QList{74'000, 26'000});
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
    for (PuzzleTab *tab : tabs_->built())
        tab->boardColumn().foot().setFont(projecting_ ? scaled : QFont());
}

} // namespace lab

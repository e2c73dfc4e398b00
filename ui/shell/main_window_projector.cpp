#include "ui/boardkit/board_widget.h"
#include "ui/paint/comfort.h"
#include "ui/paint/contrast.h"
#include "ui/paint/drawing.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"
#include "ui/views/transport_bar.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

// The part of the window that suits it to a lecture hall.
namespace lab {

void MainWindow::setProjecting(bool projecting)
{
    if (projecting == isProjecting())
        return;
    const std::optional<Desk> desk = std::exchange(
        desk_, projecting ? std::optional(Desk{saveGeometry(), geometry(), windowState()}) : std::nullopt);
    // The keys of a menu work only while something that holds it is visible.
    for (QAction *menu : menuBar()->actions())
        projecting ? addAction(menu) : removeAction(menu);
    menuBar()->setHidden(projecting);
    tabs_->tabBar()->setHidden(projecting);
    transport_->setProjecting(projecting);
    files_->runs().setBannersHidden(projecting);
    emit projectingChanged(projecting);
    useTheme();
    shareWithSidePanel();
    setWindowState(desk ? desk->state : windowState() | Qt::WindowFullScreen);
    if (desk && desk->state == Qt::WindowNoState)
        setGeometry(desk->place);
    currentTab().board().setFocus();
    showWayOut();
}

void MainWindow::showWayOut()
{
    delete wayOut_;
    if (!isProjecting())
        return;
    wayOut_ = new QLabel(tr("Page Down and Page Up step. Esc leaves."), this);
    wayOut_->setObjectName("wayOut");
    wayOut_->setAttribute(Qt::WA_TransparentForMouseEvents);
    wayOut_->setAutoFillBackground(true);
    wayOut_->setBackgroundRole(QPalette::Highlight);
    wayOut_->setForegroundRole(QPalette::HighlightedText);
    wayOut_->setMargin(8);
    wayOut_->adjustSize();
    wayOut_->move(12, 12);
    wayOut_->show();
    QTimer::singleShot(std::chrono::seconds(4), wayOut_, &QObject::deleteLater);
}

void MainWindow::setSidePanel(QWidget *panel)
{
    stage_->addWidget(panel);
    panel->show();
    // The splitter learns of the loss only after this signal.
    connect(panel, &QObject::destroyed, stage_, [this] { scaleText(); }, Qt::QueuedConnection);
    shareWithSidePanel();
}

bool MainWindow::hasRoomForSidePanel() const
{
    constexpr qreal tabEms = 80;
    constexpr qreal panelEms = 23;
    return width() >= (tabEms + panelEms) * emOf(centralWidget()->font());
}

void MainWindow::setSidePanelWide(bool wide)
{
    if (std::exchange(sidePanelWide_, wide) != wide)
        shareWithSidePanel();
}

void MainWindow::useTheme()
{
    isProjecting() ? applyProjectorTheme(theme_) : applyTheme(theme_);
}

void MainWindow::shareWithSidePanel()
{
    const bool boardOnly = isProjecting() || sidePanelWide_;
    for (PuzzleTab *tab : files_->tabs())
        tab->setBoardOnly(boardOnly);
    scaleText();
    // Until the layouts have run, the window keeps the minimum size of what was just hidden.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // Larger than any window, so that they act as proportions.
    stage_->setSizes(boardOnly ? QList{60'000, 40'000} : QList{74'000, 26'000});
}

void MainWindow::scaleText()
{
    // A large window is most likely on a projector, so its text grows with it.
    const qreal system = std::max(13.0, emOf(QApplication::font()) / textScale());
    const qreal roomy = 13 * std::min(width() / 1280.0, height() / 720.0);
    // The back of a hall can read a thirty-second of the screen's height. The boards' lines follow the text.
    const qreal projected = std::min(width() / 42.0, height() / 32.0);
    const qreal grown = std::clamp(roomy * 0.93, system, std::max(system, 22.0));
    // The largest choice is twice the system's size in any window, and each choice is larger than the last.
    const qreal chosen = std::lerp(grown, 2 * system, textScale() - 1);
    const qreal pixels = isProjecting() ? std::max(chosen, projected) : chosen;
    QFont scaled;
    scaled.setPixelSize(static_cast<int>(pixels));
    if (centralWidget()->font().pixelSize() != scaled.pixelSize())
        centralWidget()->setFont(scaled);
    // A board's legend and margins grow with its text, and would crowd out the board itself.
    QFont onBoards;
    if (isProjecting())
        onBoards.setPixelSize(
            static_cast<int>(std::max(system * textScale(), pixels * (stage_->count() > 1 ? 0.7 : 0.84))));
    tabs_->setFont(onBoards);
}

} // namespace lab

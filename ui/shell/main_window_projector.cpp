#include "ui/paint/drawing.h"
#include "ui/panels/transport_bar.h"
#include "ui/shell/lab_files.h"
#include "ui/shell/main_window.h"
#include "ui/shell/puzzle_tab.h"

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
    const std::optional<Desk> desk =
        std::exchange(desk_, projecting ? std::optional(Desk{saveGeometry(), windowState()}) : std::nullopt);
    // The keys of a menu work only while something that holds it is visible.
    for (QAction *menu : menuBar()->actions())
        projecting ? addAction(menu) : removeAction(menu);
    menuBar()->setHidden(projecting);
    tabs_->tabBar()->setHidden(projecting);
    transport_->setProjecting(projecting);
    for (PuzzleTab *tab : files_->tabs())
        tab->setBoardOnly(projecting);
    emit projectingChanged(projecting);
    scaleText();
    // The window cannot shrink to the screen while it keeps the minimum size of what was just hidden.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    setWindowState(desk ? desk->state : windowState() | Qt::WindowFullScreen);
    shareWithSidePanel();
    currentTab().setFocus();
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
    wayOut_->move(12, 12);
    wayOut_->show();
    QTimer::singleShot(std::chrono::seconds(4), wayOut_, &QObject::deleteLater);
}

void MainWindow::setSidePanel(QWidget *panel)
{
    stage_->addWidget(panel);
    panel->show();
    shareWithSidePanel();
}

void MainWindow::shareWithSidePanel()
{
    // Larger than any window, so that they act as proportions.
    stage_->setSizes(isProjecting() ? QList{56'000, 44'000} : QList{74'000, 26'000});
}

void MainWindow::scaleText()
{
    // A large window is most likely on a projector, so its text grows with it.
    const qreal usual = std::max(13.0, emOf(QApplication::font()));
    const qreal roomy = 13 * std::min(width() / 1280.0, height() / 720.0);
    // The back of a hall can read a thirty-second of the screen's height. The boards' lines follow the text.
    const qreal projected = std::min(width() / 42.0, height() / 32.0);
    const qreal pixels =
        isProjecting() ? std::max(usual, projected) : std::clamp(roomy * 0.93, usual, std::max(usual, 22.0));
    QFont scaled;
    scaled.setPixelSize(static_cast<int>(pixels));
    if (centralWidget()->font().pixelSize() != scaled.pixelSize())
        centralWidget()->setFont(scaled);
}

} // namespace lab

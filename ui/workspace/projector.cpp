#include "ui/workspace/projector.h"

#include "ui/boardkit/board_widget.h"
#include "ui/paint/contrast.h"
#include "ui/workspace/workspace.h"

#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>

namespace lab {

Projector::Projector(QMainWindow &window, Workspace &workspace, ThemeChoice theme)
    : window_(window), workspace_(workspace), theme_(theme)
{
    window.installEventFilter(this);
}

void Projector::setOn(bool on)
{
    if (on == isOn())
        return;
    const Desk now{window_.saveGeometry(), window_.geometry(), window_.windowState()};
    const std::optional<Desk> before = std::exchange(desk_, on ? std::optional(now) : std::nullopt);
    // The keys of a menu work only while something that holds it is visible.
    for (QAction *menu : window_.menuBar()->actions())
        on ? window_.addAction(menu) : window_.removeAction(menu);
    window_.menuBar()->setHidden(on);
    setTheme(theme_);
    workspace_.setProjecting(on);
    window_.setWindowState(before ? before->state : now.state | Qt::WindowFullScreen);
    if (before && before->state == Qt::WindowNoState)
        window_.setGeometry(before->place);
    workspace_.currentTab().board().setFocus();
    delete wayOut_;
    if (on)
        showWayOut();
}

void Projector::setTheme(ThemeChoice theme)
{
    theme_ = theme;
    isOn() ? applyProjectorTheme(theme) : applyTheme(theme);
}

QByteArray Projector::deskGeometry() const
{
    return desk_ ? desk_->geometry : window_.saveGeometry();
}

bool Projector::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isOn() || !isKey || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        setOn(false);
    return true;
}

void Projector::showWayOut()
{
    wayOut_ = new QLabel(tr("Page Down and Page Up step. F7 changes what is beside the board. Esc leaves."),
                         &window_);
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

} // namespace lab

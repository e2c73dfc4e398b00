#include "tests/ui/monkey.h"

#include "ui/boardkit/board_widget.h"
#include "ui/workspace/puzzle_tab.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QThread>

namespace lab::test {
namespace {

template <class Widget>
QList<Widget *> usableIn(QWidget &window)
{
    QList<Widget *> found = window.findChildren<Widget *>();
    found.removeIf([&](const Widget *widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window ||
               widget->size().isEmpty();
    });
    return found;
}

void collectCommands(const QWidget &menu, QList<QAction *> &commands)
{
    for (QAction *action : menu.actions()) {
        if (action->menu() != nullptr && action->isEnabled())
            collectCommands(*action->menu(), commands);
        else if (action->isEnabled() && action->isVisible() && !action->isSeparator())
            commands.append(action);
    }
}

} // namespace

void Monkey::play(int acts)
{
    actsLeft_ = acts;
    QTimer::singleShot(0, this, &Monkey::takeTurn);
    loop_.exec();
}

void Monkey::takeTurn()
{
    QTimer::singleShot(1, this, &Monkey::takeTurn);
    const int level = QThread::currentThread()->loopLevel();
    if (busyLoops_.contains(level))
        return;
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    // In a file dialog it could delete real files.
    if (dialog != nullptr && (dialog->inherits("QFileDialog") || actsLeft_ <= 0)) {
        dialog->done(QDialog::Rejected);
    } else if (QWidget *menu = QApplication::activePopupWidget(); menu != nullptr && actsLeft_ <= 0) {
        menu->close();
    } else if (actsLeft_ <= 0) {
        loop_.quit();
    } else {
        --actsLeft_;
        // It may have closed the window, which ends a real program.
        host_.window().show();
        tabsSeen_.insert(host_.window().currentTab().objectName());
        edits_ = std::max(edits_, host_.window().currentTab().bench().editor().undoStack().count());
        busyLoops_.append(level);
        act(windowToWork());
        busyLoops_.removeLast();
    }
}

QWidget &Monkey::windowToWork()
{
    for (QWidget *blocker : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (blocker != nullptr)
            return *blocker;
    }
    QList<QDialog *> others = host_.window().findChildren<QDialog *>();
    others.removeIf([](const QDialog *other) { return !other->isVisible(); });
    return others.isEmpty() || below(2) == 0 ? static_cast<QWidget &>(host_.window()) : *anyOf(others);
}

void Monkey::act(QWidget &window)
{
    const bool inMain = &window == &host_.window();
    const int roll = below(100);
    if (window.windowType() != Qt::Popup)
        window.activateWindow();
    if (roll < 12 && inMain)
        chooseFromMenus();
    else if (roll < 12)
        window.close();
    else if (roll < 24)
        typeInField(window);
    else if (roll < 50)
        pressKey(window);
    else
        useMouse(window);
}

void Monkey::useMouse(QWidget &window)
{
    const QList<QWidget *> parts = usableIn<QWidget>(window) << &window;
    const QWidget &board = host_.window().currentTab().board();
    const QWidget &part = parts.contains(&board) && below(3) == 0 ? board : *anyOf(parts);
    const auto somewhere = [&] {
        return part.mapTo(&window, QPoint(below(part.width()), below(part.height())));
    };
    const QPoint from = somewhere();
    const QPoint to = below(4) == 0 ? somewhere() : from;
    const Qt::MouseButton button = below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
    const Qt::KeyboardModifiers held = below(10) == 0 ? Qt::ControlModifier : Qt::NoModifier;
    const QPointer<QWindow> handle = window.windowHandle();
    const auto isOnShow = [&] { return !handle.isNull() && handle->isVisible(); };
    if (!window.rect().contains(from) || !window.rect().contains(to))
        return;
    for (int clicks = below(8) == 0 ? 2 : 1; clicks > 0; --clicks) {
        if (isOnShow())
            QTest::mousePress(handle, button, held, from);
        if (isOnShow() && to != from)
            QTest::mouseMove(handle, to);
        if (!handle.isNull())
            QTest::mouseRelease(handle, button, held, to, 1);
    }
}

void Monkey::pressKey(QWidget &window)
{
    static const QStringList keys =
        QString(
            "Space Right Right Left Shift+Right Up Down Home End Return Return Shift+Return Ctrl+Return Esc Tab "
            "Tab Shift+Tab F5 F6 F6 PgDown PgUp Backspace Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+V C E P S K T W N R U Y 1 2 3 "
            "+ - 0 ] [ Alt+1 Alt+2 Alt+3 Alt+4 Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6 Ctrl+7 Ctrl+8 Ctrl+9")
            .split(u' ');
    const QKeyCombination key = QKeySequence(anyOf(keys))[0];
    // Not keyClick, which would release the key in a window that the press has closed.
    const QPointer<QWindow> handle = window.windowHandle();
    const QString text =
        key.key() < 0x80 ? QString(QChar(static_cast<char16_t>(key.key()))).toLower() : QString();
    for (const bool press : {true, false}) {
        if (!handle.isNull())
            QTest::simulateEvent(handle, press, key.key(), key.keyboardModifiers(), text, false);
    }
}

void Monkey::typeInField(QWidget &window)
{
    // None is a path that leads out of the test's own folder.
    static const QStringList texts{"",   "0",  "1",   "3",         "5",     "9",     "14",
                                   "40", "-1", "5x7", "a1",        "h8",    "A",     "R U2",
                                   "e4", "%1", "<b>", "(1 (2 3))", "1e999", "dx+dy", "4..9"};
    const QList<QLineEdit *> fields = usableIn<QLineEdit>(window);
    if (fields.isEmpty())
        return;
    const QPointer<QLineEdit> field = anyOf(fields);
    field->setFocus();
    if (!field.isNull()) {
        field->selectAll();
        field->insert(anyOf(texts));
    }
    if (!field.isNull() && below(5) > 0)
        QTest::keyClick(field, Qt::Key_Return);
}

void Monkey::chooseFromMenus()
{
    QList<QAction *> commands;
    collectCommands(*host_.window().menuBar(), commands);
    anyOf(commands)->trigger();
}

} // namespace lab::test

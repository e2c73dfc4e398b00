#pragma once

#include "ui/shell/window_host.h"

#include <QEventLoop>
#include <QRandomGenerator>

namespace lab::test {

/// Clicks, drags and types at random in a window and in whatever that opens.
class Monkey final : public QObject {
public:
    Monkey(WindowHost &host, quint32 seed) : host_(host), random_(seed) {}

    /// Returns after that many acts, with no dialog left blocking and any search still running.
    void play(int acts);

    int edits() const { return edits_; }
    const QSet<QString> &tabsSeen() const { return tabsSeen_; }

private:
    void takeTurn();
    void act(QWidget &window);
    void useMouse(QWidget &window);
    void pressKey(QWidget &window);
    void typeInField(QWidget &window);
    void chooseFromMenus();
    QWidget &windowToWork();
    int below(qsizetype count) { return random_.bounded(static_cast<int>(count)); }

    template <class T>
    T anyOf(const QList<T> &items)
    {
        return items[below(items.size())];
    }

    WindowHost &host_;
    QRandomGenerator random_;
    QEventLoop loop_;
    int actsLeft_ = 0;
    /// The event loops in which an act is under way. A dialog's own loop lets the next one begin.
    QList<int> busyLoops_;
    int edits_ = 0;
    QSet<QString> tabsSeen_;
};

} // namespace lab::test

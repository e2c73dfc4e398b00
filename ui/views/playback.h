#pragma once

#include "ui/workbench/workbench.h"

#include <QPointer>

class QAction;
class QMenu;

namespace lab {

/// The commands that play the search of the tab in front, and the pace that all tabs share.
class Playback final : public QObject {
    Q_OBJECT

public:
    /// The buttons of a transport bar.
    struct Commands {
        QAction *toStart = nullptr;
        QAction *back = nullptr;
        QAction *play = nullptr;
        QAction *forward = nullptr;
        QAction *toEnd = nullptr;
        QAction *stop = nullptr;
    };

    Playback();
    ~Playback() override;
    Q_DISABLE_COPY_MOVE(Playback)

    /// Null while no tab is in front. Without its board on show, a search is not stepped.
    void attach(Workbench *bench, bool showsBoard);
    const Commands &commands() const { return commands_; }
    /// With their keys, for the menu. A null stands for a separator.
    const QList<QAction *> &menuActions() const { return menuActions_; }
    /// The speeds and the sizes of a step. Its title is the speed.
    QMenu &paceMenu() const { return *paceMenu_; }

    int speed() const { return speed_; }
    Player::Stride stride() const { return stride_; }
    void setPace(int speed, Player::Stride stride);

signals:
    void paceChanged();

private:
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &key,
                        const std::function<void()> &act);
    void addCommands();
    void fillPaceMenu();
    void shiftSpeed(int by);
    void showPlaying(bool playing) const;

    QPointer<Workbench> bench_;
    Commands commands_;
    QList<QAction *> menuActions_;
    /// Those that move the cursor.
    QList<QAction *> stepping_;
    std::unique_ptr<QMenu> paceMenu_;
    int speed_ = Player::automatic;
    Player::Stride stride_ = Player::Stride::Fine;
};

/// "Auto", "4 a second" or "Fastest".
QString speedText(int speed);

} // namespace lab

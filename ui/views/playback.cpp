#include "ui/views/playback.h"

#include "ui/paint/icons.h"

#include <QActionGroup>
#include <QMenu>

namespace lab {
namespace {

constexpr std::array steadySpeeds{1, 2, 4, 10, 30, 100, 1000, 10'000, 100'000, Player::fastest};

} // namespace

QString speedText(int speed)
{
    if (speed == Player::automatic)
        return Text::tr("Auto speed");
    return speed == Player::fastest ? Text::tr("Fastest")
                                    : fill(Text::tr("%1 a second"), grouped(toSize(speed)));
}

Playback::Playback() : paceMenu_(std::make_unique<QMenu>(tr("Speed")))
{
    addCommands();
    fillPaceMenu();
}

Playback::~Playback() = default;

QAction *Playback::addCommand(const char *name, const QString &text, const QKeySequence &key,
                              const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setToolTip(text + " (" + key.toString(QKeySequence::NativeText) + u')');
    connect(action, &QAction::triggered, this, act);
    menuActions_.append(action);
    return action;
}

void Playback::addCommands()
{
    const auto addButton = [this](Glyph glyph, const char *name, const QString &text, Qt::Key key,
                                  const std::function<void()> &act) {
        QAction *action = addCommand(name, text, key, act);
        action->setIcon(iconOf(glyph));
        return action;
    };
    const auto leap = [this](int direction) {
        Player &player = bench_->player();
        player.seek(player.cursor() + (direction * std::max(1, player.lastStep() / 20)));
    };
    commands_.play = addButton(Glyph::Play, "play", tr("Play or pause"), Qt::Key_Space, [this] {
        if (bench_->mode().activity() == Activity::Try)
            bench_->mode().setActivity(Activity::Watch);
        Player &player = bench_->player();
        player.isPlaying() ? player.pause() : player.play();
    });
    commands_.play->setAutoRepeat(false);
    showPlaying(false);
    commands_.toStart =
        addButton(Glyph::ToStart, "toStart", tr("To the start"), Qt::Key_Home, [this] { bench_->toStart(); });
    commands_.back =
        addButton(Glyph::Back, "stepBack", tr("Step back"), Qt::Key_Left, [this] { bench_->step(-1); });
    commands_.forward = addButton(Glyph::Forward, "stepForward", tr("Step forward"), Qt::Key_Right,
                                  [this] { bench_->step(1); });
    commands_.toEnd =
        addButton(Glyph::ToEnd, "toEnd", tr("To the end"), Qt::Key_End, [this] { bench_->toEnd(); });
    addCommand("leapBack", tr("Leap back"), Qt::SHIFT | Qt::Key_Left, [leap] { leap(-1); });
    addCommand("leapForward", tr("Leap forward"), Qt::SHIFT | Qt::Key_Right, [leap] { leap(1); });
    menuActions_.append(nullptr);
    addCommand("slower", tr("Slower"), Qt::Key_BracketLeft, [this] { shiftSpeed(-1); });
    addCommand("faster", tr("Faster"), Qt::Key_BracketRight, [this] { shiftSpeed(1); });
    addCommand("toggleStride", tr("Each successor or each visit"), Qt::Key_V, [this] {
        setPace(speed_, stride_ == Player::Stride::Fine ? Player::Stride::Coarse : Player::Stride::Fine);
    });
    stepping_ = menuActions_.mid(1);
    stepping_.removeAll(nullptr);
    menuActions_ << paceMenu_->menuAction() << nullptr;
    addCommand("searchAgain", tr("Search again"), Qt::Key_F5, [this] { bench_->search().restart(); });
    commands_.stop = addButton(Glyph::Stop, "stop", tr("Stop"), Qt::Key_Escape, [this] { bench_->stop(); });
}

void Playback::fillPaceMenu()
{
    const auto addChoice = [this](QActionGroup *group, const QString &name, const QString &text,
                                  const auto &choose, const auto &isChosen) {
        QAction *action = group->addAction(paceMenu_->addAction(text, this, choose));
        action->setObjectName(name);
        action->setCheckable(true);
        connect(this, &Playback::paceChanged, action, [action, isChosen] { action->setChecked(isChosen()); });
    };
    auto *speeds = new QActionGroup(this);
    const auto addSpeed = [&](int speed, const QString &text) {
        addChoice(
            speeds, "speed" + QString::number(speed), text, [this, speed] { setPace(speed, stride_); },
            [this, speed] { return speed_ == speed; });
    };
    addSpeed(Player::automatic, tr("Auto: slowly at first, and done in half a minute"));
    for (const int speed : steadySpeeds)
        addSpeed(speed, speedText(speed));
    paceMenu_->addSeparator();
    auto *strides = new QActionGroup(this);
    const auto addStride = [&](Player::Stride stride, const char *name, const QString &text) {
        addChoice(
            strides, name, text, [this, stride] { setPace(speed_, stride); },
            [this, stride] { return stride_ == stride; });
    };
    addStride(Player::Stride::Fine, "eachSuccessor", tr("A step for each successor"));
    addStride(Player::Stride::Coarse, "eachVisit", tr("A step for each visit"));
    emit paceChanged();
}

void Playback::attach(Workbench *bench, bool showsBoard)
{
    if (bench_ != bench && !bench_.isNull()) {
        bench_->player().pause();
        bench_->player().disconnect(this);
    }
    if (std::exchange(bench_, bench) != bench && bench != nullptr) {
        connect(&bench->player(), &Player::playingChanged, this, &Playback::showPlaying);
        setPace(speed_, stride_);
    }
    for (QAction *action : std::as_const(menuActions_)) {
        if (action == nullptr)
            continue;
        const bool steps = stepping_.contains(action);
        action->setEnabled(bench != nullptr && (showsBoard || (!steps && action != commands_.play)) &&
                           (!steps || bench->mode().activity() != Activity::Try));
    }
}

void Playback::setPace(int speed, Player::Stride stride)
{
    speed_ = std::ranges::count(steadySpeeds, speed) > 0 ? speed : Player::automatic;
    stride_ = stride;
    if (!bench_.isNull()) {
        bench_->player().setSpeed(speed_);
        bench_->player().setStride(stride_);
    }
    emit paceChanged();
}

void Playback::shiftSpeed(int by)
{
    // From the automatic pace, by the steady speed that it has just reached.
    const double rate = bench_->player().isPlaying() || speed_ != Player::automatic ? bench_->player().rate()
                                                                                    : EasyPace::slowest;
    const auto now = std::ranges::find_if(steadySpeeds,
                                          [rate](int any) { return any == Player::fastest || any >= rate; }) -
                     steadySpeeds.begin();
    setPace(steadySpeeds[toSize(std::clamp<std::ptrdiff_t>(now + by, 0, std::ssize(steadySpeeds) - 1))],
            stride_);
}

void Playback::showPlaying(bool playing) const
{
    commands_.play->setIcon(iconOf(playing ? Glyph::Pause : Glyph::Play));
    commands_.play->setIconText(playing ? tr("Pause") : tr("Play"));
}

} // namespace lab

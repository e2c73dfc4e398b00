#include "ui/workbench/line_replay.h"

#include "core/families/game/game_setup.h"
#include "core/run/names.h"

namespace lab {

LineReplay::LineReplay(Player &player, const BenchMode &mode) : player_(player), mode_(mode)
{
    connect(&clock_, &QTimer::timeout, this, [this] { show(played_.value_or(0) + 1); });
}

std::span<const Place> LineReplay::moves() const
{
    if (otherLine_)
        return *otherLine_;
    const std::optional<Outcome> &outcome = player_.run()->outcome();
    return outcome && outcome->answer.moves ? *outcome->answer.moves : std::span<const Place>();
}

QString LineReplay::sentence() const
{
    const std::span<const Place> line = moves();
    if (!played_ || line.empty())
        return {};
    if (const auto *game = dynamic_cast<const GameSetup *>(&setup())) {
        const QString caption = otherLine_ ? caption_ : tr("The best line.");
        return *played_ == 0 ? caption
                             : fill(tr("%1 Move %2 of %3: %4"), caption, *played_, line.size(),
                                    game->describeMove(line.first(*played_)));
    }
    if (*played_ == 0)
        return tr("The solution, before its first move.");
    return fill(tr("The solution, move %1 of %2: %3."), grouped(*played_), grouped(line.size()),
                moveName(setup(), line, *played_ - 1));
}

void LineReplay::showAfter(std::size_t count)
{
    player_.toEnd();
    forget();
    show(count);
}

void LineReplay::playSolution()
{
    showAfter(0);
    startClock();
}

void LineReplay::playLine(const std::vector<Place> &line, const QString &caption)
{
    player_.pause();
    otherLine_ = line;
    caption_ = caption;
    startClock();
}

void LineReplay::playEnding(StepIndex step)
{
    player_.seek(step);
    const Step ending = player_.run()->timeline().step(step);
    const QString decided = ending.value > 0 ? tr("A win.") : tr("A loss.");
    playLine(lineTo(player_.run()->timeline(), ending.node), ending.value == 0 ? tr("A draw.") : decided);
}

void LineReplay::step(int direction)
{
    clock_.stop();
    show(toSize(std::max(toInt(played_.value_or(0)) + direction, 0)));
}

void LineReplay::pause()
{
    clock_.stop();
    emit paused();
}

void LineReplay::end()
{
    forget();
    emit moved();
}

void LineReplay::forget()
{
    clock_.stop();
    played_.reset();
    otherLine_.reset();
}

void LineReplay::show(std::size_t count)
{
    if (mode_.veil()) {
        forget();
        return;
    }
    played_ = std::min(count, moves().size());
    if (played_ == moves().size())
        clock_.stop();
    emit moved();
}

void LineReplay::startClock()
{
    // A long solution plays faster, but never so fast that single moves are lost.
    clock_.start(setup().isGame() ? 1200 : std::clamp(12'000 / (toInt(moves().size()) + 1), 25, 650));
    show(0);
}

} // namespace lab

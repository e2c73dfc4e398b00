#include "core/families/game/game_setup.h"
#include "core/run/names.h"
#include "ui/workbench/workbench.h"

// The part of the workbench that plays a solution, or another line, and says what is happening.
namespace lab {

std::span<const Place> Workbench::replayedMoves() const
{
    if (otherLine_)
        return *otherLine_;
    const std::optional<Outcome> &outcome = runner_.run()->outcome();
    return outcome && outcome->answer.moves ? *outcome->answer.moves : std::span<const Place>();
}

void Workbench::showReplay(std::size_t moves)
{
    if (veil_) {
        forgetReplay();
        return;
    }
    notice_.clear();
    replay_ = std::min(moves, replayedMoves().size());
    if (replay_ == replayedMoves().size())
        replayClock_.stop();
    emit momentChanged();
}

void Workbench::startReplayClock()
{
    // A long solution plays faster, but never so fast that single moves are lost.
    replayClock_.start(setup().isGame() ? 1200
                                        : std::clamp(12'000 / (toInt(replayedMoves().size()) + 1), 25, 650));
    showReplay(0);
}

void Workbench::forgetReplay()
{
    replayClock_.stop();
    replay_.reset();
    otherLine_.reset();
}

void Workbench::replayTo(std::size_t moves)
{
    player_.toEnd();
    forgetReplay();
    showReplay(moves);
}

void Workbench::playSolution()
{
    replayTo(0);
    startReplayClock();
}

void Workbench::playLine(const std::vector<Place> &line, const QString &caption)
{
    player_.pause();
    otherLine_ = line;
    lineCaption_ = caption;
    startReplayClock();
}

void Workbench::playEnding(StepIndex step)
{
    player_.seek(step);
    const Step ending = player_.run()->timeline().step(step);
    const QString decided = ending.value > 0 ? tr("A win.") : tr("A loss.");
    playLine(lineTo(player_.run()->timeline(), ending.node), ending.value == 0 ? tr("A draw.") : decided);
}

void Workbench::pauseReplay()
{
    replayClock_.stop();
    emit momentChanged();
}

void Workbench::endReplay()
{
    forgetReplay();
    say({});
}

void Workbench::step(int direction)
{
    if (replay_ && !replayedMoves().empty()) {
        replayClock_.stop();
        showReplay(toSize(std::max(toInt(*replay_) + direction, 0)));
    } else if (direction > 0) {
        player_.stepForward();
    } else {
        player_.stepBack();
    }
}

void Workbench::toStart()
{
    player_.toStart();
    if (replay_)
        endReplay();
}

void Workbench::toEnd()
{
    veil_ ? player_.seek(player_.lastStep()) : player_.toEnd();
    endReplay();
}

void Workbench::say(const QString &notice)
{
    notice_ = notice;
    emit momentChanged();
}

QString Workbench::sentence() const
{
    const std::optional<Moment> moment = player_.moment();
    if (veil_ && !veil_->prompt.isEmpty())
        return veil_->prompt;
    if (!notice_.isEmpty())
        return notice_;
    const std::span<const Place> moves = replayedMoves();
    if (!replay_ || moves.empty())
        return moment ? moment->sentence() : tr("Searching…");
    if (const auto *game = dynamic_cast<const GameSetup *>(&setup())) {
        const QString caption = otherLine_ ? lineCaption_ : tr("The best line.");
        return *replay_ == 0 ? caption
                             : fill(tr("%1 Move %2 of %3: %4"), caption, *replay_, moves.size(),
                                    game->describeMove(moves.first(*replay_)));
    }
    if (*replay_ == 0)
        return tr("The solution, before its first move.");
    return fill(tr("The solution, move %1 of %2: %3."), grouped(*replay_), grouped(moves.size()),
                moveName(setup(), moves, *replay_ - 1));
}

} // namespace lab

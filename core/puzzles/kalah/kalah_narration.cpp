#include "core/puzzles/kalah/kalah_game.h"
#include "core/puzzles/kalah/kalah_notation.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/puzzles/kalah/outcomes.h"

namespace lab {
namespace {

QString describeSowing(KalahBoard board, House house)
{
    const QString mover = seatName(board.mover);
    const Sowing sowing = board.sow(house);
    if (sowing.captured > 0)
        return fill(Text::tr("%1 sows house %2 and captures %n seed(s).", nullptr, sowing.captured), mover,
                    house + 1);
    return fill(sowing.movesAgain && !board.isOver()
                    ? Text::tr("%1 sows house %2, ends in the store and moves again.")
                    : Text::tr("%1 sows house %2."),
                mover, house + 1);
}

/// "South 3 ×5" for a capture, and "South 3 ↻" for an extra turn.
QString sowingLabel(KalahBoard board, House house)
{
    const QString move = seatName(board.mover) + u' ' + QString::number(house + 1);
    const Sowing sowing = board.sow(house);
    if (sowing.captured > 0)
        return move + " ×" + QString::number(sowing.captured);
    return sowing.movesAgain && !board.isOver() ? move + " ↻" : move;
}

QString describeFinalScore(const KalahBoard &board)
{
    const Seat winner = board.marginOf(Seat::South) > 0 ? Seat::South : Seat::North;
    if (board.marginOf(winner) == 0)
        return fill(Text::tr("A row is empty, so the game ends: a draw, with %1 each."),
                    board.scoreOf(winner));
    return fill(Text::tr("A row is empty, so the game ends: %1 wins by %2 to %3."), seatName(winner),
                board.scoreOf(winner), board.scoreOf(opponentOf(winner)));
}

QString summariseEndings(Seat seat, const Endings &endings)
{
    const auto part = [&](const BigCount &count) {
        return groupedCount(count) + " (" + percentText(shareOf(count, endings), 1) + u')';
    };
    return fill(Text::tr("Endings: %1. %2 wins %3, loses %4 and draws %5."), groupedCount(endings.total()),
                seatName(seat), part(endings.wins), part(endings.losses), part(endings.draws));
}

} // namespace

QString KalahSetup::statement() const
{
    const QString game = startsAsUsual() && shownPly() == 0
                             ? fill(QStringLiteral("Kalah(%1,%2)"), start.houses, seeds)
                             : "Kalah " + kalahBoardText(position());
    QStringList parts{fill(Text::tr("%1, %2 to move"), game, seatName(position().mover))};
    if (start.capture == Capture::Always)
        parts.append(Text::tr("always capturing"));
    if (task == Task::Outcomes)
        parts.append(Text::tr("all endings"));
    else if (depth)
        parts.append(fill(Text::tr("to depth %1"), *depth));
    return parts.join(", ");
}

QString KalahSetup::summarise(const Answer &answer) const
{
    const Seat mover = position().mover;
    if (const auto *counts = answer.found<EndingCounts>())
        return summariseEndings(mover, counts->total);
    if (!answer.moves || answer.moves->empty())
        return describeFinalScore(position());
    const QString house = nameOf(answer.moves->front());
    if (!answer.cost)
        return fill(Text::tr("%1 plays house %2."), seatName(mover), house);
    const auto *scores = answer.found<MoveScores>();
    if (scores != nullptr && scores->result.score && !scores->result.score->isFinal)
        return fill(Text::tr("At depth %1, house %2 is best for %3, with an estimate of %4."),
                    scores->result.depth, house, seatName(mover), marginText(*answer.cost));
    if (*answer.cost == 0)
        return fill(Text::tr("The value is 0: best play draws. %1 plays house %2."), seatName(mover), house);
    return fill(Text::tr("The value is %1: with best play %2 wins by %3. %4 plays house %5."),
                marginText(*answer.cost), seatName(*answer.cost > 0 ? mover : opponentOf(mover)),
                std::abs(*answer.cost), seatName(mover), house);
}

QString KalahSetup::playerName(Side side) const
{
    return GameSetup::playerName(side) + " (" +
           seatName(side == Side::Max ? position().mover : opponentOf(position().mover)) + u')';
}

QString KalahSetup::moveLabel(std::span<const Place> line) const
{
    return fill(QStringLiteral("%1. %2"), shownPly() + line.size(),
                sowingLabel(after(line.first(line.size() - 1)), houseOf(start, line.back())));
}

QString KalahSetup::describeMove(std::span<const Place> line) const
{
    return describeSowing(after(line.first(line.size() - 1)), houseOf(start, line.back()));
}

QString KalahSetup::describeEnding(std::span<const Place> line, Cost value) const
{
    const QString score = describeFinalScore(after(line));
    return task == Task::Outcomes
               ? score
               : score + u' ' +
                     fill(Text::tr("That is %1 for %2."), marginText(value), playerName(Side::Max));
}

QString KalahSetup::orderingRule() const
{
    return Text::tr("extra turns, then the most seeds won");
}

QStringList KalahSetup::moveList() const
{
    QStringList list;
    for (const House house : moves)
        list.append(fill(QStringLiteral("%1. %2"), list.size() + 1,
                         sowingLabel(positionAt(toSize(list.size())), house)));
    return list;
}

QString KalahSetup::situation() const
{
    const std::size_t played = shownPly();
    const Seat mover = position().mover;
    QStringList parts;
    if (played > 0)
        parts.append(describeSowing(positionAt(played - 1), moves[played - 1]));
    if (position().isOver())
        parts.append(describeFinalScore(position()));
    else if (isOver())
        parts.append(fill(Text::tr("%1 resigns, so %2 wins."), seatName(mover), seatName(opponentOf(mover))));
    else if (played == 0 || positionAt(played - 1).mover != mover)
        parts.append(fill(Text::tr("%1 to move."), seatName(mover)));
    return parts.join(u' ');
}

} // namespace lab

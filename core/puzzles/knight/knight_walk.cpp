#include "core/puzzles/knight/knight_walk.h"

#include "core/puzzles/knight/fast_path.h"

namespace lab {

bool KnightWalk::isComplete() const
{
    if (setup_.hasGoal())
        return here() == setup_.goal();
    return trail_.size() == setup_.freeSquares() + (setup_.task == KnightSetup::Task::ClosedTour ? 1 : 0);
}

QString KnightWalk::objectionTo(Square square) const
{
    if (isComplete())
        return Text::tr("You have finished. Click the knight to take a move back.");
    if (!isKnightMove(here(), square) || !setup_.size.contains(square))
        return fill(Text::tr("A knight cannot move from %1 to %2."), squareName(here()), squareName(square));
    if (setup_.isBlocked(square))
        return fill(Text::tr("%1 is blocked."), squareName(square));
    const bool closes = trail_.size() == setup_.freeSquares() && square == setup_.start();
    if (!setup_.hasGoal() && !closes && std::ranges::count(trail_, square) > 0)
        return fill(Text::tr("The tour has already been to %1."), squareName(square));
    return {};
}

std::vector<Square> KnightWalk::choices() const
{
    std::vector<Square> squares;
    for (const Square leap : knightLeaps) {
        const Square square{here().file + leap.file, here().rank + leap.rank};
        if (setup_.size.contains(square) && objectionTo(square).isEmpty())
            squares.push_back(square);
    }
    return squares;
}

Result<> KnightWalk::moveTo(Square square)
{
    if (const QString objection = objectionTo(square); !objection.isEmpty())
        return failure(objection);
    trail_.push_back(square);
    return {};
}

void KnightWalk::takeBack()
{
    if (trail_.size() > 1)
        trail_.pop_back();
}

QString KnightWalk::tourVerdict() const
{
    if (isComplete())
        return Text::tr("You have completed the tour.");
    return fill(choices().empty()
                    ? Text::tr("You are stuck after %1 of %2 squares. Click the knight to take a move back.")
                    : Text::tr("You have visited %1 of %2 squares."),
                trail_.size(), setup_.freeSquares());
}

QString KnightWalk::verdict(const StopFlag &stop) const
{
    const std::optional<Square> goal = setup_.goal();
    if (!goal)
        return tourVerdict();
    const KnightRules rules(setup_);
    Budget budget({}, {stop});
    const KnightDistances distances(rules, setup_.size.placeOf(*goal), std::nullopt, budget);
    const std::optional<std::uint32_t> shortest = distances.to(rules.start());
    const std::optional<std::uint32_t> left = distances.to(setup_.size.placeOf(here()));
    if (!shortest || !left)
        return fill(Text::tr("No path leads to %1, however you move."), squareName(*goal));

    const int made = toInt(trail_.size()) - 1;
    if (*left == 0)
        return made == toInt(*shortest)
                   ? Text::tr("You reached the goal in %n move(s). No path is shorter.", nullptr, made)
                   : fill(Text::tr("You reached the goal in %n move(s); the shortest path takes %1.", nullptr,
                                   made),
                          *shortest);
    if (made == 0)
        return fill(Text::tr("Take the knight to %1 in as few moves as you can."), squareName(*goal));
    if (toSize(made) + *left == *shortest)
        return Text::tr("%n move(s) made, and you are still on a shortest path.", nullptr, made);
    return fill(Text::tr("%n move(s) made. From here the best total is %1; the shortest path takes %2.",
                         nullptr, made),
                toSize(made) + *left, *shortest);
}

} // namespace lab

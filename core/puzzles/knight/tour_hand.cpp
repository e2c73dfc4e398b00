#include "core/families/path/path_hand.h"
#include "core/puzzles/knight/fast_tour.h"
#include "core/run/job.h"

namespace lab {
namespace {

class TourHand final : public Hand {
public:
    explicit TourHand(const KnightSetup &setup) : setup_(setup) {}

    QString rule() const override
    {
        return closes() ? Text::tr("Take the knight to every square once, and then back to where it began.")
                        : Text::tr("Take the knight to every square once.");
    }

    Position positionAfter(const Line &line) override
    {
        Position position{.names = setup_.lineNames(line),
                          .isOver = line.size() + (closes() ? 0 : 1) == setup_.freeSquares()};
        for (const Square leap : knightLeaps) {
            const Square square{here(line).file + leap.file, here(line).rank + leap.rank};
            if (!position.isOver && setup_.size.contains(square) && objectionTo(line, square).isEmpty())
                position.choices.push_back({setup_.size.placeOf(square), squareName(square)});
        }
        position.situation = fill(position.choices.empty() ? Text::tr("You are stuck after %1 of %2 squares.")
                                                           : Text::tr("You have visited %1 of %2 squares."),
                                  line.size() + 1, setup_.freeSquares());
        return position;
    }

    Result<Line> played(Line line, Move move) override
    {
        if (const QString objection = objectionTo(line, setup_.size.squareOf(move)); !objection.isEmpty())
            return failure(objection);
        line.push_back(move);
        return line;
    }

    // What is left is a tour of the squares that are still free. One that must close has no such shortcut.
    Result<Line> finished(Line line, Budget &budget) override
    {
        KnightSetup rest = setup_;
        if (!closes() && !line.empty()) {
            rest.from = here(line);
            rest.blocked.push_back(setup_.start());
            for (const Move move : std::span(line).first(line.size() - 1))
                rest.blocked.push_back(setup_.size.squareOf(move));
        }
        const std::optional<Line> tour = rest.settle() && rest.obstacle().isEmpty()
                                             ? fastTour(KnightRules(rest), budget).moves
                                             : std::nullopt;
        if (!tour)
            return noEnding(budget);
        if (!closes()) {
            line.insert(line.end(), tour->begin(), tour->end());
            return line;
        }
        if (std::ranges::mismatch(line, *tour).in1 != line.end())
            return failure(Text::tr("For a closed tour there is help only from the start."));
        return *tour;
    }

    Review review(const Line & /*line*/, const Job &job, const Supervisor & /*supervisor*/) override
    {
        const Algorithm shown = watchableAlgorithm(job);
        return {fill(Text::tr("You have completed the tour. Watch how %1 finds one."), shown.title),
                shown.name};
    }

private:
    bool closes() const { return setup_.task == KnightSetup::Task::ClosedTour; }
    Square here(const Line &line) const
    {
        return line.empty() ? setup_.start() : setup_.size.squareOf(line.back());
    }

    /// Empty if the knight may go there.
    QString objectionTo(const Line &line, Square square) const
    {
        if (!isKnightMove(here(line), square))
            return fill(Text::tr("A knight cannot move from %1 to %2."), squareName(here(line)),
                        squareName(square));
        if (setup_.isBlocked(square))
            return fill(Text::tr("%1 is blocked."), squareName(square));
        const bool isKnown = square == setup_.start()
                                 ? line.size() + 1 < setup_.freeSquares()
                                 : std::ranges::count(line, setup_.size.placeOf(square)) > 0;
        return isKnown ? fill(Text::tr("The tour has already been to %1."), squareName(square)) : QString();
    }

    const KnightSetup &setup_;
};

} // namespace

std::unique_ptr<Hand> KnightSetup::byHand() const
{
    return hasGoal() ? PathSetup::byHand() : std::make_unique<TourHand>(*this);
}

QString KnightSetup::ruleOfPlay() const
{
    return Text::tr("Take the knight to the flag in as few moves as you can.");
}

} // namespace lab

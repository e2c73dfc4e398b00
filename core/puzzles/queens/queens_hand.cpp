#include "core/families/path/path_hand.h"
#include "core/puzzles/queens/fast_first.h"
#include "core/run/job.h"

namespace lab {
namespace {

/// The line is the user's queens, in any rows. To play one of them again takes it off.
class QueensHand final : public Hand {
public:
    explicit QueensHand(const QueensSetup &setup) : setup_(setup) {}

    QString rule() const override
    {
        return Text::tr("Place %n queen(s) so that no two share a row, a column or a diagonal.", nullptr,
                        setup_.size);
    }

    Position positionAfter(const Line &line) override
    {
        const std::size_t queens = setup_.placed.size() + line.size();
        return {
            .names = setup_.lineNames(line),
            .situation = fill(
                Text::tr("%1 of %2 queens stand. If no square is safe, click one of yours to take it off."),
                queens, setup_.size),
            .isOver = toInt(queens) == setup_.size};
    }

    Result<Line> played(Line line, Move move) override
    {
        if (std::erase(line, move) > 0)
            return line;
        if (std::ranges::count(setup_.placed, setup_.board().squareOf(move)) > 0)
            return failure(Text::tr("That queen is given, and stays."));
        line.push_back(move);
        return setup_.withQueens(line).settle().map([&] { return line; });
    }

    Result<Line> finished(Line line, Budget &budget) override
    {
        QueensSetup posed = setup_.withQueens(line);
        const std::optional<Line> all =
            posed.settle() ? fastQueensSolution(posed, budget).moves : std::nullopt;
        if (!all)
            return noEnding(budget);
        std::ranges::copy_if(*all, std::back_inserter(line), [&](Place place) {
            return !std::ranges::binary_search(posed.placed, posed.board().squareOf(place).rank, {},
                                               &Square::rank);
        });
        return line;
    }

    Review review(const Line & /*line*/, const Job &job, const Supervisor & /*supervisor*/) override
    {
        const Algorithm shown = watchableAlgorithm(job);
        return {fill(Text::tr("No queen attacks another. Watch how %1 finds a solution."), shown.title),
                shown.name};
    }

private:
    const QueensSetup &setup_;
};

} // namespace

QueensSetup QueensSetup::withQueens(std::span<const Place> more) const
{
    QueensSetup fuller = *this;
    for (const Place place : more)
        fuller.placed.push_back(board().squareOf(place));
    return fuller;
}

std::unique_ptr<Hand> QueensSetup::byHand() const
{
    return std::make_unique<QueensHand>(*this);
}

} // namespace lab

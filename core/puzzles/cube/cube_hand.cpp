#include "core/puzzles/cube/cube_hand.h"

#include "core/families/path/path_hand.h"

namespace lab {
namespace {

class CubeHand final : public Hand {
public:
    explicit CubeHand(const CubeSetup &setup) : setup_(setup) {}

    QString rule() const override
    {
        return setup_.variant.goal == CubeGoal::Fixed
                   ? Text::tr("Turn the faces until each has one colour, with white up and green in front.")
                   : Text::tr("Turn the faces until each has one colour.");
    }

    Position positionAfter(const Line &line) override
    {
        Position position{.situation = movesMade(setup_, lengthOf(line), 0),
                          .isOver = turnedByHand(setup_, line).start() == solvedCube};
        for (const Move move : line)
            position.names.append(turnName(turnOfHand(move)));
        return position;
    }

    Result<Line> played(Line line, Move move) override
    {
        if (turnOfHand(move).wholeCube && setup_.variant.goal == CubeGoal::Fixed)
            return failure(Text::tr("For a fixed goal, the cube is not turned as a whole."));
        line.push_back(move);
        return line;
    }

    Result<Line> finished(Line line, Budget & /*budget*/) override
    {
        Place cube = turnedByHand(setup_, line).start();
        for (const Place next : shortestSolution(cube, setup_.variant))
            line.push_back(handMoveOf(turnBetween(std::exchange(cube, next), next).value_or(Turn())));
        return line;
    }

    Review review(const Line &line, const Job &job, const Supervisor &supervisor) override
    {
        const std::size_t length = lengthOf(line);
        return reviewPath(job, length, static_cast<Cost>(length) * turnCost, supervisor);
    }

private:
    /// In the metric. R R is one half turn, but R R' was two moves all the same.
    std::size_t lengthOf(const Line &line) const
    {
        const bool hasHalfTurns = setup_.variant.metric == Metric::Half;
        std::size_t length = 0;
        std::optional<Turn> unpaired;
        for (const Move move : line) {
            const Turn turn = turnOfHand(move);
            const bool pairs = hasHalfTurns && turn.quarters != 2 && unpaired == turn;
            unpaired = pairs ? std::nullopt : std::optional(turn);
            if (!turn.wholeCube && !pairs)
                length += turn.quarters == 2 && !hasHalfTurns ? 2 : 1;
        }
        return length;
    }

    const CubeSetup &setup_;
};

} // namespace

Move handMoveOf(Turn turn)
{
    return static_cast<Move>((8 * static_cast<int>(turn.face)) + (turn.wholeCube ? 4 : 0) + turn.quarters);
}

Turn turnOfHand(Move move)
{
    return {static_cast<Face>(indexOf(move) / 8), toInt(indexOf(move) % 4), indexOf(move) % 8 >= 4};
}

CubeSetup turnedByHand(const CubeSetup &setup, std::span<const Move> moves)
{
    Facelets colours = setup.givenColours();
    for (const Move move : moves)
        colours = rearranged(colours, sourcesOf(turnOfHand(move)));
    CubeSetup turned = setup;
    turned.paint(colours);
    // Only a formula could be refused, and no person needs one.
    turned.formula.reset();
    turned.heuristic = Heuristic::None;
    return turned.settle() ? turned : setup;
}

std::unique_ptr<Hand> CubeSetup::byHand() const
{
    return painting ? nullptr : std::make_unique<CubeHand>(*this);
}

} // namespace lab

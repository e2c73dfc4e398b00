#include "core/puzzles/knight/tour_search.h"

#include "core/classroom/predict/examiner.h"
#include "core/puzzles/knight/tour_rules.h"

namespace lab {
namespace {

/// The moves from a square to squares that are not on the path at this step.
int onwardMoves(const Moment &moment, Square square)
{
    const auto &setup = static_cast<const KnightSetup &>(moment.setup());
    return toInt(std::ranges::count_if(knightLeaps, [&](Square leap) {
        const Square next{square.file + leap.file, square.rank + leap.rank};
        if (!setup.isFree(next))
            return false;
        const NodeId node = moment.timeline().latestAt(setup.size.placeOf(next), moment.cursor);
        return node == NodeId::None || moment.timeline().node(node).finished <= moment.cursor;
    }));
}

QString explainTourStep(const Moment &moment, TourOrder order)
{
    const auto &setup = static_cast<const KnightSetup &>(moment.setup());
    const Step &step = moment.step;
    const TreeNode node = moment.timeline().node(step.node);
    const QString name = setup.nameOf(step.place);
    switch (step.event) {
    case Event::Root: return fill(Text::tr("Start the tour on %1."), name);
    case Event::Add:
        if (order == TourOrder::AsListed)
            return fill(Text::tr("%1 has not been visited, so move there."), name);
        return fill(Text::tr("Move to %1: of the squares left to try, it has the fewest onward moves (%2)."),
                    name, onwardMoves(moment, setup.size.squareOf(step.place)));
    case Event::Rejected:
        return fill(Text::tr("The tour was already on %1, at move %2, so skip it."), name,
                    moment.timeline().node(step.other).depth);
    case Event::Expand:
        return fill(Text::tr("The knight is on %1, at move %2, with %3 to go."), name, node.depth,
                    setup.freeSquares() - toSize(node.depth + 1)) +
               u' ' +
               (step.value == 0
                    ? Text::tr("Every square that it reaches has been visited: the knight is stuck.")
                    : Text::tr("It reaches %n square(s) not yet visited.", nullptr, toInt(step.value)));
    case Event::DeadEnd:
        return fill(
            toSize(node.depth + 1) == setup.freeSquares()
                ? Text::tr(
                      "Every square is visited, but %1 is not a move away from the start, so the tour does not close.")
                : Text::tr("%1 was the last free square next to the start, so the tour could never close."),
            name);
    case Event::Backtrack:
        if (node.parent == NodeId::None)
            return fill(Text::tr("Nothing is left to try from the start, %1, so the stack is empty."), name);
        return fill(Text::tr("No tour goes on from %1, so take that move back and return to %2."), name,
                    setup.nameOf(moment.timeline().node(node.parent).place));
    default: return fill(Text::tr("%1 is the last square: the tour is complete."), name);
    }
}

/// A free square would not do just as well: the rule asks for the fewest onward moves.
class WarnsdorffExaminer final : public predict::Examiner {
public:
    predict::Judgement faultInMove(const Moment &moment, const Step &decision, Move chosen,
                                   const QString &label) const override
    {
        using enum predict::Mark;
        if (predict::Judgement usual = Examiner::faultInMove(moment, decision, chosen, label);
            usual.mark != Tie)
            return usual;
        const BoardSize size = static_cast<const KnightSetup &>(moment.setup()).size;
        const int onward = onwardMoves(moment, size.squareOf(chosen));
        return {onward == onwardMoves(moment, size.squareOf(decision.place)) ? Tie : Wrong,
                fill(Text::tr("%1 has %n onward move(s).", nullptr, onward), label)};
    }
};

Description describeTourSearch(TourOrder order)
{
    using enum Event;
    Pseudocode code{{0, Text::tr("call TOUR(start)"), {Root, Exhausted}},
                    {0, Text::tr("TOUR(n):"), {}},
                    {1, Text::tr("if the tour is complete: return it"), {Goal, Solved}},
                    {1, Text::tr("if it must close and cannot: give up on n"), {DeadEnd}}};
    const CodeLine takeBack{1, Text::tr("take the move to n back"), {Backtrack}};
    if (order == TourOrder::AsListed) {
        code.insert(code.end(), {{1, Text::tr("for each successor s of n:"), {Expand}},
                                 {2, Text::tr("if s is on the tour: skip it"), {Rejected}},
                                 {2, Text::tr("else: move to s, call TOUR(s)"), {Add}},
                                 takeBack});
        return {"backtracking",
                Text::tr("Backtracking"),
                Text::tr("Tries the moves in their fixed order, and takes a move back when it is stuck."),
                Discipline::Stack,
                Trait::Backtracks | Trait::Rejects,
                code,
                {},
                Family::Constraint};
    }
    code.insert(code.end(), {{1, Text::tr("for each free s, fewest onward moves first:"), {Expand}},
                             {2, Text::tr("move to s, call TOUR(s)"), {Add}},
                             takeBack});
    return {"warnsdorff",
            Text::tr("Warnsdorff's rule"),
            Text::tr("Moves to the square with the fewest onward moves, and backtracks when it is stuck."),
            Discipline::Stack,
            Trait::Backtracks,
            code,
            {},
            Family::Constraint};
}

} // namespace

Algorithm tourAlgorithm(TourOrder order)
{
    static const WarnsdorffExaminer warnsdorff;
    Algorithm algorithm{describeTourSearch(order),
                        [order](const Setup &setup, AnyRecorder anyRecorder) -> Answer {
                            const KnightRules rules(static_cast<const KnightSetup &>(setup));
                            if (const QString obstacle = tourObstacle(rules); !obstacle.isEmpty())
                                return {.reason = obstacle};
                            return std::visit(
                                [&](auto *recorder) { return searchTour(rules, order, *recorder); },
                                anyRecorder);
                        },
                        [order](const Moment &moment) { return explainTourStep(moment, order); }};
    if (order == TourOrder::FewestOnward)
        algorithm.examiner = &warnsdorff;
    return algorithm;
}

} // namespace lab

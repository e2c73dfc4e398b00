#include "core/puzzles/kalah/game_assembly.h"
#include "core/puzzles/kalah/kalah_notation.h"
#include "core/puzzles/kalah/kalah_setup.h"
#include "core/puzzles/kalah/outcomes.h"
#include "core/run/names.h"

namespace lab {
namespace {

enum class WalkForm : std::uint8_t { Recursive, Iterative };

template <Recorder R>
Answer walkOutcomes(const KalahBoard &board, WalkForm form, R &recorder)
{
    KalahAssembly game(board);
    // A walk meets its endings one by one, so 64 bits cannot overflow.
    std::vector<std::array<std::uint64_t, 3>> bySign(toSize(board.houses));
    const auto count = [&] {
        if (!game.line().empty())
            ++bySign[toSize(game.line().front())].at(toSize(std::clamp<Cost>(game.detail(), -1, 1) + 1));
        return true;
    };
    if (form == WalkForm::Recursive)
        backtrackRecursively(game, recorder, count);
    else
        backtrack(game, recorder, count);

    std::vector<Endings> byHouse;
    byHouse.reserve(bySign.size());
    for (const auto &[losses, draws, wins] : bySign)
        byHouse.push_back({wins, losses, draws});
    return outcomesAnswer(board, byHouse, !recorder.stopped());
}

/// The houses of a node's mover from `first` on that have seeds.
QString openHouses(const Run &run, const TreeNode &node, House first)
{
    const KalahBoard board =
        static_cast<const KalahSetup &>(*run.job().setup).after(lineTo(run.timeline(), node.id));
    std::vector<House> open;
    for (House house = first; house < board.houses && !board.isOver(); ++house) {
        if (board.canSow(house))
            open.push_back(house);
    }
    return open.empty() ? QStringLiteral("–") : housesText(open);
}

QString untriedHouses(const Moment &moment, const TreeNode &node)
{
    const std::vector<StepIndex> tried =
        moment.timeline().successorSteps(node.id, moment.cursor, KalahBoard::mostHouses);
    const KalahBoard &board = static_cast<const KalahSetup &>(moment.setup()).position();
    return openHouses(*moment.run, node,
                      tried.empty() ? 0 : houseOf(board, moment.timeline().step(tried.back()).place) + 1);
}

QString describeCountedEnding(const KalahSetup &setup, const std::vector<Place> &line, Cost margin)
{
    const QString decided =
        margin > 0 ? Text::tr("Count a win for %1: W.") : Text::tr("Count a loss for %1: L.");
    return setup.describeEnding(line, margin) + u' ' +
           (margin == 0 ? Text::tr("Count a draw: D.") : fill(decided, seatName(setup.position().mover)));
}

QString explainWalk(const Moment &moment, WalkForm form)
{
    const auto &setup = static_cast<const KalahSetup &>(moment.setup());
    const bool recursive = form == WalkForm::Recursive;
    const TreeNode node = moment.timeline().node(moment.step.node);
    const std::vector<Place> line = lineTo(moment.timeline(), node.id);
    switch (moment.step.event) {
    case Event::Root:
        return recursive
                   ? Text::tr("Call WALK on the position, to count every way in which the game can end.")
                   : Text::tr(
                         "Push the position on the stack, to count every way in which the game can end.");
    case Event::Add:
        return setup.describeMove(line) + u' ' +
               (recursive ? Text::tr("Call WALK on the new position.") : Text::tr("Push the new position."));
    case Event::Expand:
        return fill(Text::tr("The game goes on. %1 has these houses to try: %2."),
                    seatName(setup.after(line).mover), openHouses(*moment.run, node, 0));
    case Event::Goal: return describeCountedEnding(setup, line, moment.step.value);
    default: break;
    }
    if (line.empty())
        return Text::tr("Every first move has been tried, so the walk is over.");
    return fill(recursive
                    ? Text::tr("Nothing is left to try here. Return, and take back house %1.")
                    : Text::tr("Nothing is left to try here. Pop the position, which takes back house %1."),
                setup.nameOf(line.back()));
}

Description describeWalk(WalkForm form)
{
    using enum Event;
    if (form == WalkForm::Recursive)
        return {"backtracking",
                Text::tr("Backtracking, recursive"),
                Text::tr("Plays out every game. The calls that are waiting remember the way back."),
                Discipline::Stack,
                Trait::Backtracks,
                {{0, Text::tr("call WALK(the position)"), {Root, Solved}},
                 {0, Text::tr("WALK(p):"), {}},
                 {1, Text::tr("if the game is over: count a W, L or D"), {Goal}},
                 {1, Text::tr("else, for each house h with seeds:"), {Expand}},
                 {2, Text::tr("sow h, call WALK(the new position)"), {Add}},
                 {1, Text::tr("return, and take the last move back"), {Backtrack}}}};
    return {"backtracking-iterative",
            Text::tr("Backtracking, iterative"),
            Text::tr("The same walk as a loop. A stack of its own remembers the way back."),
            Discipline::Stack,
            Trait::Backtracks,
            {{0, Text::tr("push the position"), {Root}},
             {0, Text::tr("while the stack is not empty: p ← its top"), {Solved}},
             {1, Text::tr("if p is new and over: count a W, L or D"), {Goal}},
             {1, Text::tr("else if p is new: list its houses as untried"), {Expand}},
             {1, Text::tr("else if a house is untried: sow it, push that"), {Add}},
             {1, Text::tr("else: pop p"), {Backtrack}}}};
}

} // namespace

std::vector<Algorithm> outcomeWalks()
{
    const FigureSet untried{
        {{"untried", Text::tr("untried")}},
        Text::tr("The houses that are still to be tried in each position."),
        [](const Moment &moment, const TreeNode &node) { return QStringList(untriedHouses(moment, node)); },
        [](const Run &run, const TreeNode &node) { return QStringList(openHouses(run, node, 0)); }};
    std::vector<Algorithm> walks;
    for (const WalkForm form : {WalkForm::Recursive, WalkForm::Iterative}) {
        Algorithm &walk = walks.emplace_back(Algorithm{describeWalk(form)});
        walk.family = Family::Constraint;
        walk.solve = [form](const Setup &setup, AnyRecorder anyRecorder) {
            const KalahBoard &board = static_cast<const KalahSetup &>(setup).position();
            return std::visit([&](auto *recorder) { return walkOutcomes(board, form, *recorder); },
                              anyRecorder);
        };
        walk.explain = [form](const Moment &moment) { return explainWalk(moment, form); };
        walk.figures = untried;
        walk.frontierTitle = form == WalkForm::Recursive ? Text::tr("Waiting calls, latest first")
                                                         : Text::tr("Explicit stack, top first");
    }
    return walks;
}

} // namespace lab

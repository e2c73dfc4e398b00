#include "core/families/path/path_setup.h"

#include "core/base/text.h"
#include "core/families/path/path_hand.h"

namespace lab {

QString PathSetup::expansionPhrase(int successors) const
{
    return Text::tr("try its %n move(s)", nullptr, successors);
}

QString PathSetup::ruleOfPlay() const
{
    return hasEvenCosts() ? Text::tr("Reach the goal in as few moves as you can.")
                          : Text::tr("Reach the goal as cheaply as you can.");
}

std::unique_ptr<Hand> PathSetup::byHand() const
{
    return asksForPath() && hasGoal() ? std::make_unique<PathHand>(*this) : nullptr;
}

std::vector<Algorithm> PathSetup::algorithms() const
{
    const std::shared_ptr<const AnyRules> allowed = rules();
    std::vector<Algorithm> all;
    for (const PathMethod method : pathMethods) {
        const auto solve = [method](const Setup &setup, AnyRecorder recorder) {
            const auto &path = static_cast<const PathSetup &>(setup);
            return path.answerOf(path.rules()->search(method, setup.search.conventions, recorder),
                                 budgetOf(recorder));
        };
        Algorithm &algorithm = all.emplace_back(
            Algorithm{describePathMethod(method, search.conventions), solve, explainPathStep});
        if (algorithm.usesEstimate() && !allowed->hasEstimate())
            algorithm.objection = Text::tr("It needs an estimate, and this puzzle has none.");
        if (algorithm.does(Trait::FromBothEnds) && !allowed->isReversible())
            algorithm.objection = Text::tr("These moves cannot be followed backwards from a goal.");
    }
    return all;
}

QString PathSetup::summarise(const Answer &answer) const
{
    const int moves = answer.moves ? toInt(answer.moves->size()) : 0;
    if (moves == 0)
        return Text::tr("The start is already a goal.");
    if (hasEvenCosts())
        return Text::tr("Solved in %n move(s).", nullptr, moves);
    return fill(Text::tr("Solved in %n move(s), at cost %1.", nullptr, moves),
                costText(answer.cost.value_or(0)));
}

bool PathSetup::promisesCheapest(const Algorithm &algorithm) const
{
    if (algorithm.promise != Promise::Cheapest)
        return algorithm.promise == Promise::FewestMoves && hasEvenCosts();
    // The first goal to be generated need not be the first to leave a queue.
    const bool stopsEarly = search.conventions.goalTest == GoalTest::OnGenerate && algorithm.hasSteps() &&
                            algorithm.discipline != Discipline::Stack && !algorithm.does(Trait::FromBothEnds);
    return !stopsEarly || (hasEvenCosts() && !algorithm.usesEstimate());
}

std::optional<bool> PathSetup::provesBest(const Algorithm &algorithm, const Answer &answer) const
{
    if (!answer.moves || !asksForPath())
        return std::nullopt;
    return answer.solved && promisesCheapest(algorithm) && (!algorithm.usesEstimate() || hasSafeEstimate());
}

Answer PathSetup::answerOf(Found path, const Budget &budget) const
{
    if (path)
        return {true, std::move(path->moves), path->cost};
    // A traversal has done its job when it runs out of nodes.
    return {!hasGoal() && !budget.stopped()};
}

void PathSetup::holdToCheapest(const Algorithm &algorithm, Answer &answer) const
{
    const std::shared_ptr<const AnyRules> own = rules();
    CountingRecorder recorder({}, {}, Discipline::SmallestG, {});
    const Found cheapest = own->search(PathMethod::Ucs, {}, &recorder);
    if (!cheapest || !answer.cost)
        return;
    if (cheapest->cost >= *answer.cost) {
        answer.optimal = promisesCheapest(algorithm);
        return;
    }
    answer.remark = fill(Text::tr("A cheaper path exists, at cost %1."), costText(cheapest->cost));
    if (algorithm.promise != Promise::Cheapest)
        return;
    const std::unique_ptr<PathSpace> space = own->space();
    Arc taken{.to = space->start()};
    Cost g = 0;
    for (const Move move : cheapest->moves) {
        // Of two edges between the same nodes, the path took the cheaper.
        taken = std::ranges::min(space->arcsFrom(taken.to), {},
                                 [&](const Arc &arc) { return arc.move == move ? arc.cost : unbounded; });
        g += taken.cost;
        if (const Cost h = space->estimate(taken.to); g + h >= *answer.cost) {
            answer.remark += u' ' + fill(Text::tr("At %1 the estimate is %2, but the true distance is %3."),
                                         own->stateName(space->stateOf(taken.to)), costText(h),
                                         costText(cheapest->cost - g));
            return;
        }
    }
}

const PathSetup *pathSetupOf(const Setup &setup)
{
    const auto *path = dynamic_cast<const PathSetup *>(&setup);
    return path != nullptr && path->asksForPath() ? path : nullptr;
}

} // namespace lab

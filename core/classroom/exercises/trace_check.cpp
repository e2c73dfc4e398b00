#include "core/classroom/exercises/trace_check.h"

#include "core/base/text.h"
#include "core/classroom/exercises/departure.h"
#include "core/classroom/exercises/exercise_kind.h"
#include "core/classroom/exercises/following.h"
#include "core/classroom/exercises/written_moves.h"
#include "core/classroom/exercises/written_names.h"
#include "core/classroom/exercises/written_numbers.h"
#include "core/families/game/reading.h"
#include "core/families/path/path_setup.h"
#include "core/formats/json_writer.h"
#include "core/run/names.h"

namespace lab::exercises {
namespace {

using TraceVerdict = TraceCheck::Verdict;

constexpr qsizetype longestTraceText = 200'000;
constexpr std::size_t mostWrittenVisits = 5'000;

/// How far a list agrees with a run.
struct Agreement {
    /// The node of each item that agrees.
    std::vector<NodeId> nodes;
    /// The first visit that the list lacks, or else the ending.
    StepIndex step = 0;

    std::size_t items() const { return nodes.size(); }
};

Agreement agreementOf(const Run &run, NodeKeys &keys, const WrittenVisits &written)
{
    const Timeline &timeline = run.timeline();
    const auto isWritten = [&](std::size_t item, NodeId node) {
        return item < written.size() && written[item].isKnown() && written[item].node == keys.of(run, node);
    };
    const bool omitsStart = timeline.nodeCount() > 0 && !isWritten(0, NodeId{});
    Agreement agreement;
    for (; agreement.step < timeline.size() - 1; ++agreement.step) {
        const Step step = timeline.step(agreement.step);
        // A goal that is recognised when it is generated is no visit, but people end their lists with it.
        if (step.event == Event::AddGoal && isWritten(agreement.items(), step.node))
            agreement.nodes.push_back(step.node);
        if (step.effect() != Effect::Visit)
            continue;
        const bool isStart = timeline.node(step.node).parent == NodeId::None && step.side != Side::Backward;
        if (isWritten(agreement.items(), step.node))
            agreement.nodes.push_back(step.node);
        else if (!(isStart && omitsStart))
            break;
    }
    return agreement;
}

/// Whether the list is the whole run.
bool isWhole(const Run &run, const Agreement &agreement, const WrittenVisits &written)
{
    return agreement.items() == written.size() && agreement.step == run.timeline().size() - 1;
}

Parting partingAt(const Moment &moment, std::size_t item, const WrittenVisits &written)
{
    return {item + 1,
            item < written.size() ? written[item].text : QString(),
            moment.ending() != nullptr ? QString() : nodeName(*moment.run, moment.step.node),
            {}};
}

void noteMistake(TraceCheck &check, const Run &run, NodeKeys &keys, const Agreement &agreement,
                 const WrittenVisits &written)
{
    const Moment moment(run, agreement.step);
    Parting mistake = partingAt(moment, agreement.items(), written);
    if (agreement.items() == written.size()) {
        check.verdict = TraceVerdict::Unfinished;
        mistake.reason = fill(Text::tr("The search goes on to %1."), mistake.expected);
    } else {
        const WrittenVisit &wrong = written[agreement.items()];
        check.verdict =
            wrong.kind == WrittenVisit::Kind::Unknown ? TraceVerdict::UnknownName : TraceVerdict::Departs;
        mistake.reason = explainDeparture(moment, keys, wrong);
    }
    check.mistake = mistake;
}

NodeNumbers numbersOfNode(const Run &run, const TreeNode &node)
{
    const Setup &setup = *run.job().setup;
    if (pathSetupOf(setup) != nullptr)
        return pathNumbers(setup, run.job().algorithm, node.g, node.h, toSize(node.depth));
    const std::optional<Cost> value = setup.isGame() && node.finished != never
                                          ? readNode(Moment(run, node.finished), node).value
                                          : std::nullopt;
    return value ? NodeNumbers{{"v", writtenValue(setup, *value)}} : NodeNumbers();
}

/// Takes the answer from the run that the list follows, and holds what is written beside its visits to it.
void noteFindings(TraceCheck &check, const Run &run, const Agreement &agreement, const WrittenVisits &written)
{
    check.found = run.outcome().value_or(Outcome()).answer;
    RemarkChecker checker;
    for (std::size_t item = 0; item < agreement.items() && !check.number; ++item) {
        const TreeNode node = run.timeline().node(agreement.nodes[item]);
        for (const QString &remark : written[item].remarks) {
            const std::optional<RemarkFault> fault =
                checker.check(remark, written[item].text, numbersOfNode(run, node));
            if (fault && !fault->written.isEmpty())
                check.number = {item + 1, fault->written, fault->expected, fault->reason};
            else if (fault && check.unread.isEmpty())
                check.unread = fault->reason;
        }
        if (check.number && !check.tie && node.taken != never)
            check.step = node.taken;
    }
    const auto unknown = std::ranges::find(written, WrittenVisit::Kind::Unknown, &WrittenVisit::kind);
    if (unknown != written.end() && check.verdict != TraceVerdict::UnknownName)
        check.unread = unknown->fault;
    if (check.number && check.verdict != TraceVerdict::Departs && check.verdict != TraceVerdict::UnknownName)
        check.verdict = TraceVerdict::WrongNumber;
}

WrittenVisits readVisits(const Run &run, NodeKeys &keys, const QString &text)
{
    if (keys.setup().namesMoves())
        return MoveReader(keys).visits(run, text);
    const Timeline &timeline = run.timeline();
    const std::uint64_t visits =
        keys.states().arePlaces() ? 0 : std::min<std::uint64_t>(timeline.visitCount(), mostWrittenVisits);
    std::vector<StateId> visited;
    visited.reserve(visits);
    for (std::uint64_t visit = 0; visit < visits; ++visit)
        visited.push_back(keys.space()->idOf(run.stateAt(timeline.step(timeline.stepOfVisit(visit)).node)));
    return readNames(keys, text, visited);
}

std::vector<StateId> statesWritten(const WrittenVisits &written)
{
    std::vector<StateId> states;
    for (std::size_t item = 0; item < written.size() && written[item].isKnown(); ++item)
        states.push_back(written[item].node.state);
    return states;
}

/// Records no more than a list of the longest kind can need, so that a huge search is checked at once.
RunPtr recordEnough(Job job, const StopFlag &stop)
{
    constexpr std::uint64_t mostVisits = 4 * mostWrittenVisits;
    job.limits.nodes = std::min(job.limits.nodes.value_or(mostVisits), mostVisits);
    job.limits.time.reset();
    return record(job, {stop}, recordingLimit / 4);
}

Result<TraceCheck> compareWith(const Run &run, NodeKeys &keys, const WrittenVisits &written,
                               const StopFlag &stop, SuccessorOrder successors)
{
    const Agreement own = agreementOf(run, keys, written);
    const Moment moment(run, own.step);
    if (moment.ending() != nullptr && run.isCutShort())
        return failure(Text::tr("This search has too many steps for a trace of that length to be checked."));
    TraceCheck check{.step = own.step};
    if (isWhole(run, own, written)) {
        noteFindings(check, run, own, written);
        return check;
    }

    const bool byPriority = hasPriorities(run.job().algorithm);
    const bool differs = own.items() < written.size();
    const std::optional<Job> guided = byPriority || successors == SuccessorOrder::Free
                                          ? following(run.job(), keys, statesWritten(written))
                                          : std::nullopt;
    const RunPtr followed = guided ? recordEnough(*guided, stop) : nullptr;
    const Agreement theirs = followed ? agreementOf(*followed, keys, written) : own;
    const bool wholeOtherwise = followed && isWhole(*followed, theirs, written);
    const bool isTie = theirs.items() > own.items() || wholeOtherwise ||
                       (differs && tiesByOwnRule(moment, keys, written[own.items()]));
    if (!isTie) {
        noteMistake(check, run, keys, own, written);
        noteFindings(check, run, own, written);
        return check;
    }
    check.tie = partingAt(moment, own.items(), written);
    check.tie->reason =
        differs ? explainTie(moment, keys, written[own.items()])
                : Text::tr("With successors tried in another order, the search ends where the trace does.");
    check.verdict = followed ? TraceVerdict::OtherTies : TraceVerdict::UnfollowedTie;
    check.reordersSuccessors = followed && !byPriority;
    if (followed && !wholeOtherwise)
        noteMistake(check, *followed, keys, theirs, written);
    noteFindings(check, followed ? *followed : run, theirs, written);
    return check;
}

QString partingJson(const Parting &parting)
{
    return JsonObject()
        .addCount("item", parting.item)
        .addText("written", parting.written)
        .addText("expected", parting.expected)
        .addText("reason", parting.reason)
        .text();
}

} // namespace

QString TraceCheck::headline() const
{
    const Parting at = mistake.value_or(tie.value_or(Parting()));
    switch (verdict) {
    case Verdict::Same: return Text::tr("Right: every visit matches.");
    case Verdict::OtherTies:
        return reordersSuccessors ? Text::tr("A valid run only if successors may be tried in another order.")
                                  : Text::tr("A valid run: the only difference is how a tie was broken.");
    case Verdict::WrongNumber: {
        const Parting wrong = number.value_or(Parting());
        return fill(Text::tr("Item %1 is the right visit, but its number, %2, is wrong."), wrong.item,
                    wrong.written);
    }
    case Verdict::UnfollowedTie:
        return fill(Text::tr("Right up to item %1, which breaks a tie otherwise. The rest is not checked."),
                    at.item);
    case Verdict::Unfinished:
        return fill(Text::tr("Right as far as it goes, but item %1 is missing."), at.item);
    case Verdict::UnknownName: return fill(Text::tr("Item %1 is not a name in this puzzle."), at.item);
    case Verdict::Departs: break;
    }
    return at.expected.isEmpty()
               ? fill(Text::tr("Item %1, %2, is one too many."), at.item, quoted(at.written))
               : fill(Text::tr("Item %1 is %2, where the search visits %3."), at.item, quoted(at.written),
                      quoted(at.expected));
}

QStringList TraceCheck::details() const
{
    QStringList lines;
    if (mistake)
        lines.append(mistake->reason);
    if (number)
        lines.insert(verdict == Verdict::WrongNumber ? 0 : lines.size(), number->reason);
    if (tie && mistake)
        lines.append(fill(Text::tr("That follows the trace's own tie-breaks, the first at item %1: %2"),
                          tie->item, tie->reason));
    else if (tie)
        lines.append(fill(Text::tr("Item %1: %2"), tie->item, tie->reason));
    if (!unread.isEmpty())
        lines.append(unread);
    return lines;
}

QString TraceCheck::json() const
{
    static const QStringList fields{"same",    "other-ties",   "unfollowed-tie", "unfinished",
                                    "departs", "unknown-name", "wrong-number"};
    JsonObject object;
    object.addText("verdict", fields[static_cast<qsizetype>(verdict)]).addCount("step", toSize(step));
    if (tie)
        object.add("tie", partingJson(*tie));
    if (mistake)
        object.add("mistake", partingJson(*mistake));
    if (number)
        object.add("number", partingJson(*number));
    if (!unread.isEmpty())
        object.addText("unread", unread);
    return object.text();
}

bool offersTraceCheck(const Setup &setup)
{
    return setup.isGame() || dynamic_cast<const PathSetup *>(&setup) != nullptr || setup.markedPlaces() > 0 ||
           notationOf(setup).names;
}

Result<TraceCheck> checkTrace(const Job &job, const QString &text, const StopFlag &stop,
                              SuccessorOrder successors)
{
    if (!offersTraceCheck(*job.setup))
        return failure(fill(Text::tr("There is no trace check for %1."), quoted(job.setup->puzzle().name)));
    if (!job.algorithm.hasSteps())
        return failure(fill(Text::tr("%1 gives answers and no steps. Choose another algorithm."),
                            quoted(job.algorithm.name)),
                       "algorithm");
    if (text.size() > longestTraceText)
        return failure(
            fill(Text::tr("The trace is too long: the limit is %1 characters."), grouped(longestTraceText)));
    const RunPtr run = recordEnough(job, stop);
    NodeKeys keys(*job.setup);
    const WrittenVisits written = readVisits(*run, keys, normalised(text));
    if (written.empty())
        return failure(
            Text::tr("The trace names no visit. Write the nodes in the order in which they are visited."));
    if (written.size() > mostWrittenVisits)
        return failure(
            fill(Text::tr("The trace is too long: the limit is %1 visits."), grouped(mostWrittenVisits)));
    const Result<TraceCheck> check = compareWith(*run, keys, written, stop, successors);
    return stop.raised() ? failure(Text::tr("The check was stopped.")) : check;
}

} // namespace lab::exercises

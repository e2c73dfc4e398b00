#include "core/base/random.h"
#include "core/classroom/breakpoint.h"
#include "core/classroom/predict/question.h"
#include "core/classroom/run_code.h"
#include "core/io/lab_file.h"
#include "core/io/report.h"
#include "core/model/registry.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace lab::test {
namespace {

std::vector<Assignments> contractVariants()
{
    return {{}, {{"ties", "newest"}}, {{"ties", "name"}, {"goal-test", "generate"}}};
}

/// Follows the steps one by one in the plainest way, as the measure of the timeline's indexes.
struct Stepper {
    explicit Stepper(const Job &followed) : job(followed) {}

    void apply(const Step &step)
    {
        const bool stack = job.algorithm.discipline == Discipline::Stack;
        const Effect effect = step.effect();
        if (effect == Effect::Plant || effect == Effect::Generate) {
            latest[step.place] = step.node;
            if (step.event != Event::AddGoal)
                frontier.insert(std::ranges::upper_bound(frontier, key(step), {},
                                                         [&](const Step &other) { return key(other); }),
                                step);
        }
        counts.generated += effect == Effect::Generate || effect == Effect::Prune ? 1 : 0;
        counts.pruned += effect == Effect::Prune || effect == Effect::Discard ? 1 : 0;
        counts.visited += effect == Effect::Visit ? 1 : 0;
        counts.expanded += step.event == Event::Expand || step.event == Event::StandPat ? 1 : 0;
        counts.evaluated +=
            step.event == Event::Evaluate || step.event == Event::Horizon || step.event == Event::StandPat
                ? 1
                : 0;
        counts.peakFrontier = std::max<std::uint64_t>(counts.peakFrontier, frontier.size());
        // Dynamic programming goes straight to the goal once its round is complete.
        if (effect == Effect::Visit && frontier.front().node != step.node &&
            (job.algorithm.name != "dp" || step.event != Event::Goal))
            ++outOfTurn;
        if (effect == Effect::Leave || effect == Effect::Discard || (effect == Effect::Visit && !stack))
            frontier.erase(std::ranges::find(frontier, step.node, &Step::node));
    }

    std::tuple<Cost, Side, std::int64_t, std::int64_t> key(const Step &birth) const
    {
        const Discipline discipline = job.algorithm.discipline;
        const Ties ties = discipline == Discipline::Queue ? Ties::Oldest : job.setup->search.conventions.ties;
        const auto age = static_cast<std::int64_t>(birth.node);
        if (discipline == Discipline::Stack)
            return {0, Side::Forward, 0, -age};
        return {priorityOf(discipline, birth.value, birth.estimate), birth.side,
                ties == Ties::Name ? job.setup->nameRank(birth.place) : 0, ties == Ties::Newest ? -age : age};
    }

    std::vector<NodeId> head() const
    {
        std::vector<NodeId> nodes;
        for (std::size_t index = 0; index < std::min(frontier.size(), QueueIndex::headSize); ++index)
            nodes.push_back(frontier[index].node);
        return nodes;
    }

    const Job &job;
    Counts counts;
    /// The steps that made the waiting nodes, the next node first.
    std::vector<Step> frontier;
    std::map<Place, NodeId> latest;
    /// Visits to a node that was not first in the frontier.
    int outOfTurn = 0;
};

bool isFinishedText(const QString &text)
{
    static const QRegularExpression unfilled(R"(%[0-9n]|\(s\))");
    return (text.endsWith(u'.') || text.endsWith(u'?')) && !text.contains(unfilled);
}

std::optional<StepIndex> resultOf(StepScan scan)
{
    while (scan.advance(97) != StepScan::State::Done) {
    }
    return scan.found();
}

/// Whether the choice that a question holds to be right is what the search went on to do.
bool isBorneOut(const Run &run, const predict::Question &question)
{
    using enum predict::Question::Kind;
    const predict::Choice &right = question.choices[question.right];
    const Step shown = run.timeline().step(question.reveal);
    switch (question.kind) {
    case NextVisit: return shown.effect() == Effect::Visit && shown.node == right.node;
    case NextMove:
        return right.place ? shown.effect() == Effect::Generate && shown.place == right.place
                           : shown.event == Event::Backtrack;
    case Value:
        return run.timeline()
                   .step(run.timeline().node(run.timeline().node(shown.node).parent).finished)
                   .value == right.value;
    case YesOrNo: break;
    }
    const bool goesOn = shown.effect() == Effect::Generate || shown.event == Event::Expand;
    return (right.label == "Yes") == (question.text.contains("safe") ? goesOn : !goesOn);
}

/// Every step at which a milestone holds, found in one plain pass.
std::set<StepIndex> stepsOf(const Run &run, Milestone milestone)
{
    using enum Event;
    const Timeline &timeline = run.timeline();
    const Algorithm &algorithm = run.job().algorithm;
    const bool bounded =
        algorithm.traits.testAnyFlags(Trait::CutsOff | Trait::HoldsToBound | Trait::LimitsDepth);
    const bool deepens = QStringList{"iddfs", "idastar", "deepening"}.contains(algorithm.name);
    std::set<StepIndex> steps;
    int deepest = 0;
    for (StepIndex index = 0; index < timeline.size(); ++index) {
        const Step step = timeline.step(index);
        const auto among = [&](std::initializer_list<Event> events) {
            return std::ranges::count(events, step.event) > 0;
        };
        const int depth = step.effect() == Effect::Visit ? timeline.node(step.node).depth : 0;
        const bool cuts = bounded ? among({OverBound, DepthLimit, Kill}) ||
                                        (among({CutOff}) && timeline.event(index - 1) != CutOff)
                                  : among({Seen, NotCheaper, Stale, Rejected, DeadEnd});
        const std::array holds{
            among({Goal, AddGoal, Bound, Meet}) || (among({Solved}) && timeline.goalSteps().empty()),
            among({Backtrack, BackUp, Keep}), cuts, deepens ? among({Round}) : depth > deepest};
        if (holds[static_cast<std::size_t>(milestone)])
            steps.insert(index);
        deepest = std::max(deepest, depth);
    }
    return steps;
}

void checkBreakpoint(const Run &run, const Breakpoint &breakpoint, const std::set<StepIndex> &steps)
{
    const StepIndex last = run.timeline().size() - 1;
    for (const StepIndex cursor : {0, steps.empty() ? last / 3 : *steps.begin(), last / 2, last}) {
        const auto later = steps.upper_bound(cursor);
        const auto earlier = steps.lower_bound(cursor);
        QCOMPARE(resultOf(scanFor(run, breakpoint, cursor, Direction::Forwards)).value_or(-1),
                 later == steps.end() ? -1 : *later);
        QCOMPARE(resultOf(scanFor(run, breakpoint, cursor, Direction::Backwards)).value_or(-1),
                 earlier == steps.begin() ? -1 : *std::prev(earlier));
    }
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT

    static Job fetchJob()
    {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, example);
        QFETCH(const QString, algorithm);
        QFETCH(const int, variant);
        Assignments changes = contractVariants()[toSize(variant)];
        changes.push_back({"max-nodes", "1500"});
        return jobOf(edited(*openExample(*findPuzzle(puzzle), example)->setup, changes).value(), algorithm);
    }

    static void addRows()
    {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<int>("variant");
        for (const Puzzle *puzzle : puzzles()) {
            QSet<QString> covered;
            for (const Example &example : puzzle->examples()) {
                for (const Algorithm &algorithm :
                     fittingAlgorithms(*openExample(*puzzle, example.name)->setup)) {
                    // The other conventions are tried on the first example that an algorithm fits.
                    const int variants =
                        covered.contains(algorithm.name) ? 1 : toInt(contractVariants().size());
                    covered.insert(algorithm.name);
                    for (int variant = 0; variant < variants; ++variant) {
                        QTest::addRow("%s %s %s %d", puzzle->name, qPrintable(example.name),
                                      qPrintable(algorithm.name), variant)
                            << puzzle->name << example.name << algorithm.name << variant;
                    }
                }
            }
            QCOMPARE(toSize(covered.size()), puzzle->blank()->algorithms().size());
        }
    }

private slots:
    void solutionReplays_data() { addRows(); }
    void solutionReplays()
    {
        const Job job = fetchJob();
        const Outcome outcome = execute(job);
        QVERIFY(outcome.counts.visited <= 1500);
        QVERIFY(!describeOutcome(job, outcome).isEmpty());
        if (outcome.answer.moves)
            QCOMPARE(faultInSolution(*job.setup, outcome.answer), "");
        else
            QVERIFY(outcome.status != Status::Solved || outcome.order || outcome.answer.findings ||
                    !outcome.answer.figures.empty());
    }

    void countsEqualTheSteps_data() { addRows(); }
    void countsEqualTheSteps()
    {
        const Job job = fetchJob();
        const RunPtr run = record(job);
        const Moment end(*run, run->timeline().size() - 1);
        const Outcome counted = execute(job);
        QVERIFY(end.ending() != nullptr);
        QVERIFY(end.ending()->counts == counted.counts);
        QVERIFY(end.ending()->answer.moves == counted.answer.moves);
        if (!job.algorithm.hasSteps())
            return;
        Stepper stepper(job);
        for (StepIndex index = 0; index <= end.cursor; ++index)
            stepper.apply(run->timeline().step(index));
        QVERIFY(stepper.counts == counted.counts);
        QVERIFY(!run->isCutShort());
    }

    void anySeekEqualsSteppingThere_data() { addRows(); }
    void anySeekEqualsSteppingThere()
    {
        const Job job = fetchJob();
        const RunPtr whole = record(job);
        const Timeline &timeline = whole->timeline();
        // A second copy grows in odd batches and is asked on the way, as the window does during a search.
        Run growing(job);
        Stepper stepper(job);
        Random random(7);
        std::vector<Step> batch;
        for (StepIndex index = 0; index < timeline.size(); ++index) {
            batch.push_back(timeline.step(index));
            stepper.apply(batch.back());
            if (index > 150 && index % 1024 > 1 && index % 1024 < 1023 && random.below(150) > 0)
                continue;
            growing.append(std::exchange(batch, {}));
            for (const Timeline *seeked : {&timeline, &growing.timeline()}) {
                QVERIFY(seeked->standing(index).tally.counts == stepper.counts);
                QCOMPARE(seeked->standing(index).tally.frontier, stepper.frontier.size());
                QVERIFY2(seeked->frontier(index) == stepper.head(), qPrintable(QString::number(index)));
            }
            if (batch.empty() && job.setup->markedPlaces() > 0 && !stepper.latest.empty()) {
                const auto &[place, node] =
                    *std::next(stepper.latest.begin(), random.below(std::ssize(stepper.latest)));
                QVERIFY(timeline.latestAt(place, index) == node);
            }
        }
        QCOMPARE(stepper.outOfTurn, 0);
    }

    void everyStepSaysWhy_data() { addRows(); }
    void everyStepSaysWhy()
    {
        const Job job = fetchJob();
        const RunPtr run = record(job);
        const StepIndex size = run->timeline().size();
        for (StepIndex index = 0; index < size; index += index < 300 || index > size - 60 ? 1 : 53) {
            const Moment moment(*run, index);
            const QString sentence = moment.sentence();
            QVERIFY2(sentence.endsWith(u'.') && isFinishedText(sentence), qPrintable(sentence));
            QVERIFY2(moment.codeLine() || moment.step.event == Event::Stopped || !job.algorithm.hasSteps(),
                     qPrintable(sentence));
            QVERIFY(run->timeline().causeOf(index).value_or(-1) < index);
        }
    }

    void questionsHaveOneRightAnswer_data() { addRows(); }
    void questionsHaveOneRightAnswer()
    {
        const RunPtr run = record(fetchJob());
        const StepIndex size = run->timeline().size();
        int asked = 0;
        for (StepIndex from = 0;
             const std::optional<StepIndex> at = resultOf(predict::scanForQuestion(*run, from)); ++asked) {
            const predict::Question question = predict::questionAt(*run, *at).value_or(predict::Question());
            QVERIFY2(isFinishedText(question.text) && question.choices.size() >= 2,
                     qPrintable(question.text));
            QVERIFY(question.at == *at && question.reveal > *at && question.reveal < size);
            QVERIFY2(isBorneOut(*run, question), qPrintable(question.text));
            for (std::size_t index = 0; index < question.choices.size(); ++index) {
                const predict::Judgement judgement = predict::judge(*run, question, question.choices[index]);
                QVERIFY2(isFinishedText(judgement.text), qPrintable(judgement.text));
                QCOMPARE(judgement.mark == predict::Mark::Right, index == question.right);
            }
            // Any node of the tree can be clicked.
            const TreeNode clicked = run->timeline().node(run->timeline().standing(*at).root);
            if (const auto choice = predict::choiceOf(*run, question, {"root", clicked.place, clicked.id}))
                QVERIFY(isFinishedText(predict::judge(*run, question, *choice).text));
            from = question.reveal + (asked < 8 ? 0 : size / 8);
        }
        // A search that goes straight to its goal may leave nothing to choose.
        QVERIFY(asked > 0 || run->timeline().visitCount() < 8);
    }

    void breakpointsStopAtTheNearestStep_data() { addRows(); }
    void breakpointsStopAtTheNearestStep()
    {
        const RunPtr run = record(fetchJob());
        const Timeline &timeline = run->timeline();
        const Pseudocode &code = run->job().algorithm.code;
        for (const Milestone milestone :
             {Milestone::Solution, Milestone::Backtrack, Milestone::CutOff, Milestone::NewDepth})
            checkBreakpoint(*run, milestone, stepsOf(*run, milestone));
        if (timeline.nodeCount() < 2)
            return;

        const TreeNode node = timeline.node(NodeId{static_cast<std::uint32_t>(timeline.nodeCount() / 2)});
        const bool byPlace = run->job().setup->markedPlaces() > 0;
        std::vector<std::set<StepIndex>> byLine(code.size());
        std::set<StepIndex> touching;
        for (StepIndex index = 0; index < timeline.size(); ++index) {
            const Step step = timeline.step(index);
            if (const std::optional<std::size_t> line = lineOf(code, step.event))
                byLine[*line].insert(index);
            if (byPlace ? step.node != NodeId::None && step.place == node.place : step.node == node.id)
                touching.insert(index);
            if (turnsAway(step.event))
                QVERIFY(index % 16 != 0 || reasonFor(*run, index).value_or(index) < index);
        }
        QVERIFY(touching.contains(node.born));
        checkBreakpoint(*run, Target{"node", node.place, node.id}, touching);
        for (std::size_t line = 0; line < code.size(); ++line) {
            if (!code[line].events.empty())
                checkBreakpoint(*run, static_cast<LineNumber>(line), byLine[line]);
        }
    }

    void runCodeRestoresTheRunAndStep_data() { addRows(); }
    void runCodeRestoresTheRunAndStep()
    {
        const Job job = fetchJob();
        const RunPtr run = record(job);
        const StepIndex step = run->timeline().size() / 2;
        const Result<Lab::Page> page = runCode({job.setup, job.algorithm.name}, step).and_then(parseRunCode);
        QCOMPARE(errorOf(page), "");
        QCOMPARE(page->step, step);
        const RunPtr again = record(jobOf(page->document.setup, page->document.algorithm));
        QCOMPARE(again->job().algorithm.name, job.algorithm.name);
        QCOMPARE(again->timeline().size(), run->timeline().size());
        for (StepIndex index = 0; index < run->timeline().size(); ++index)
            QVERIFY(again->timeline().step(index) == run->timeline().step(index));
        QCOMPARE(Moment(*again, step).sentence(), Moment(*run, step).sentence());
    }

    void savingAndOpeningChangesNothing_data() { addRows(); }
    void savingAndOpeningChangesNothing()
    {
        const Job job = fetchJob();
        const QString text = labText({{{{job.setup, job.algorithm.name}, 5}}});
        const Result<Lab> opened = parseLab(text);
        QCOMPARE(errorOf(opened), "");
        QCOMPARE(labText(*opened), text);
        const Document &document = opened->pages.front().document;
        const Outcome again = execute(jobOf(document.setup, document.algorithm));
        const Outcome before = execute(job);
        QVERIFY(again.counts == before.counts && again.answer.moves == before.answer.moves);
    }
};

const bool contractTestAdded = addSuite<ContractTest>(__FILE__);

} // namespace lab::test

#include "contract_test.moc"

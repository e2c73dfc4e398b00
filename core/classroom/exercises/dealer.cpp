#include "core/classroom/exercises/dealer.h"

#include "core/classroom/exercises/list_text.h"
#include "core/classroom/exercises/solution_marking.h"
#include "core/families/game/game_setup.h"
#include "core/families/path/path_setup.h"
#include "core/run/names.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace lab::exercises {
namespace {

constexpr int mostDraws = 10'000;

/// Whether the instance has something to teach: a path that takes finding, a choice that matters, a cut-off.
bool isInstructive(const Job &job, const Outcome &outcome)
{
    if (outcome.status != Status::Solved || !outcome.answer.moves)
        return false;
    if (const auto *scores = outcome.answer.found<MoveScores>()) {
        const std::vector<MoveScore> &moves = scores->result.moves;
        const auto isWorse = [&](const MoveScore &move) { return move.score.value != outcome.answer.cost; };
        return std::ranges::any_of(moves, isWorse) &&
               (outcome.counts.pruned > 0 || !job.algorithm.does(Trait::CutsOff));
    }
    return outcome.answer.moves->size() >= (job.algorithm.hasSteps() ? 3U : 2U);
}

/// A node as a student writes it: by name, or as all the moves that lead to it.
QString writtenNode(const Run &run, NodeId node)
{
    const Setup &setup = *run.job().setup;
    const std::vector<Move> line = setup.namesMoves() ? lineTo(run.timeline(), node) : std::vector<Move>();
    return line.empty() ? nodeName(run, node) : setup.lineNames(line).join(u' ');
}

QString writtenSolution(const Setup &setup, const std::vector<Move> &moves)
{
    if (setup.isGame())
        return setup.namesMoves() ? setup.lineNames(moves).first() : setup.nameOf(moves.front());
    return pathSetupOf(setup) != nullptr ? writtenPath(setup, moves) : writtenList(setup.lineNames(moves));
}

Answers keyOf(const Job &job, const ExerciseKind &kind)
{
    const RunPtr run = record(job);
    const Setup &setup = *job.setup;
    const Answer answer = run->outcome().value_or(Outcome()).answer;
    const Timeline &timeline = run->timeline();
    Answers key;
    for (const ExerciseQuestion &question : kind.questions) {
        QString &text = key[question.part];
        if (question.part == Part::Order) {
            QStringList visits;
            for (std::uint64_t visit = 0; visit < timeline.visitCount(); ++visit)
                visits.append(writtenNode(*run, timeline.step(timeline.stepOfVisit(visit)).node));
            text = writtenList(visits);
        } else if (question.part == Part::Solution) {
            text = writtenSolution(setup, answer.moves.value_or(std::vector<Move>()));
        } else {
            text = plainNumber(question.value != nullptr ? question.value(setup)
                                                         : writtenValue(setup, answer.cost.value_or(0)));
        }
    }
    return key;
}

QString instanceText(const Assignments &options)
{
    QString text;
    for (const Assignment &option : options)
        text += option.value + u'\n';
    return text;
}

} // namespace

Dealer::Dealer(const Puzzle &puzzle, Algorithm algorithm, std::uint64_t seed, std::size_t classSize,
               StopFlag stop)
    : kind_(puzzle.worksheets()),
      blank_(puzzle.blank()),
      algorithm_(std::move(algorithm)),
      seed_(seed),
      classSize_(classSize),
      stop_(std::move(stop)),
      usualVisits_(usualVisits())
{
}

std::optional<Exercise> Dealer::deal(const Student &student)
{
    constexpr std::uint64_t widestSpread = 3;
    Random random = randomFor(fill(QStringLiteral("%1 %2"), dealt_.size(), student.text()));
    std::optional<Exercise> exercise = leastRepeated(random);
    while (spread_ < widestSpread && (!exercise || repeatsOf(*exercise).front() > 0)) {
        ++spread_;
        exercise = leastRepeated(random);
    }
    if (!exercise)
        return std::nullopt;
    toleratedRepeats_ = std::max(toleratedRepeats_, repeatsOf(*exercise).front());
    dealt_.insert(instanceText(exercise->options));
    for (std::size_t part = 0; part < kind_.questions.size(); ++part)
        ++answers_.at(part)[exercise->key[kind_.questions[part].part]];
    exercise->student = student;
    return exercise;
}

/// Each page has a generator of its own behind a one-way hash, so no page tells of the seed or of another.
Random Dealer::randomFor(const QString &purpose) const
{
    const QString text =
        fill(QStringLiteral("%1 %2 %3 %4"), seed_, QString(blank_->puzzle().name), algorithm_.name, purpose);
    return Random(qFromBigEndian<quint64>(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).constData()));
}

std::optional<Dealer::Drawing> Dealer::draw(Random &random, std::uint64_t fewest, std::uint64_t most) const
{
    const std::optional<Assignments> options = kind_.draw(random, algorithm_, classSize_);
    if (!options || dealt_.contains(instanceText(*options)))
        return std::nullopt;
    const Result<SetupPtr> setup = edited(*blank_, *options);
    const Result<Algorithm> algorithm =
        setup.and_then([&](const SetupPtr &posed) { return findAlgorithm(*posed, algorithm_.name); });
    if (!algorithm)
        return std::nullopt;
    Job job(*setup, *algorithm);
    if (algorithm_.hasSteps())
        job.limits.nodes = most + 1;
    const Outcome outcome = execute(job);
    const std::uint64_t visits = algorithm_.hasSteps() ? outcome.counts.visited : 0;
    if (visits < fewest || visits > most || !isInstructive(job, outcome))
        return std::nullopt;
    if (kind_.needsDetour && visits <= outcome.answer.moves.value_or(std::vector<Move>()).size() + 1)
        return std::nullopt;
    return Drawing{{.options = *options, .setup = *setup, .key = keyOf(job, kind_)}, visits};
}

/// The median of a sample, which is where instances are plentiful, whatever the algorithm.
std::uint64_t Dealer::usualVisits() const
{
    constexpr std::size_t sampleSize = 15;
    Random random = randomFor("sample");
    std::vector<std::uint64_t> sample;
    for (int draws = 0; draws < mostDraws && sample.size() < sampleSize && !stop_.raised(); ++draws) {
        if (const std::optional<Drawing> drawn = draw(random, kind_.fewestVisits, kind_.mostVisits))
            sample.push_back(drawn->visits);
    }
    std::ranges::sort(sample);
    return sample.empty() ? kind_.mostVisits : sample[sample.size() / 2];
}

/// Looks at a few instances even after one with a new first answer, so that the other answers vary too.
std::optional<Exercise> Dealer::leastRepeated(Random &random) const
{
    constexpr int choices = 4;
    std::optional<Exercise> best;
    int weighed = 0;
    for (int draws = 0; draws < mostDraws && !stop_.raised(); ++draws) {
        const std::optional<Drawing> drawn = draw(
            random, std::max(usualVisits_, kind_.fewestVisits + spread_) - spread_, usualVisits_ + spread_);
        if (!drawn)
            continue;
        if (!best || repeatsOf(drawn->exercise) < repeatsOf(*best))
            best = drawn->exercise;
        const Repeats repeats = repeatsOf(*best);
        if (repeats == Repeats() || (++weighed >= choices && repeats.front() <= toleratedRepeats_))
            break;
    }
    return best;
}

Dealer::Repeats Dealer::repeatsOf(const Exercise &exercise) const
{
    Repeats repeats{};
    for (std::size_t part = 0; part < kind_.questions.size(); ++part)
        repeats.at(part) = answers_.at(part).value(exercise.key[kind_.questions[part].part]);
    return repeats;
}

} // namespace lab::exercises

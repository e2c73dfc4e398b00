#include "core/classroom/exercises/worksheet.h"

#include "core/game/game_setup.h"
#include "core/puzzles/cube/cube_setup.h"
#include "core/run/names.h"

#include <QCryptographicHash>
#include <QSet>

namespace lab::exercises {
namespace {

struct Candidate {
    Assignments options;
    SetupPtr setup;
    std::uint64_t visits = 0;
};

/// Whether the instance has something to teach: a path that takes finding, a choice that matters, a cut-off.
bool isInstructive(const Job &job, const Outcome &outcome)
{
    if (outcome.status != Status::Solved || !outcome.answer.moves)
        return false;
    if (const auto *scores = outcome.answer.found<MoveScores>()) {
        const std::vector<MoveScore> &moves = scores->result.moves;
        const auto isWorse = [&](const MoveScore &move) { return move.score.value != outcome.answer.cost; };
        return std::ranges::any_of(moves, isWorse) &&
               (outcome.counts.pruned > 0 || !job.algorithm.has(Event::CutOff));
    }
    return outcome.answer.moves->size() >= (job.algorithm.hasSteps() ? 3U : 2U);
}

/// Draws instances that differ from all before them.
class Dealer {
public:
    Dealer(const WorksheetOrder &order, Algorithm algorithm, StopFlag stop)
        : kind_(exerciseKindOf(*order.puzzle)),
          blank_(order.puzzle->blank()),
          algorithm_(std::move(algorithm)),
          classSize_(order.students.size()),
          random_(order.seed),
          stop_(std::move(stop))
    {
    }

    /// Empty once instances have run out, or on a stop.
    std::optional<Candidate> next(std::uint64_t fewest, std::uint64_t most)
    {
        constexpr int mostDraws = 20'000;
        for (int draws = 0; draws < mostDraws && !stop_.raised(); ++draws) {
            const std::optional<Assignments> options = kind_.draw(random_, algorithm_, classSize_);
            if (!options || !isNew(*options))
                continue;
            const Result<SetupPtr> setup = edited(*blank_, *options);
            if (!setup)
                continue;
            Job job(*setup, findAlgorithm(**setup, algorithm_.name).value());
            if (algorithm_.hasSteps())
                job.limits.nodes = most + 1;
            const Outcome outcome = execute(job);
            const std::uint64_t visits = algorithm_.hasSteps() ? outcome.counts.visited : 0;
            if (visits >= fewest && visits <= most && isInstructive(job, outcome))
                return Candidate{*options, *setup, visits};
        }
        return std::nullopt;
    }

    void forget() { seen_.clear(); }

private:
    bool isNew(const Assignments &options)
    {
        QString text;
        for (const Assignment &option : options)
            text += option.value + u'\n';
        const qsizetype before = seen_.size();
        seen_.insert(text);
        return seen_.size() > before;
    }

    const ExerciseKind &kind_;
    std::unique_ptr<Setup> blank_;
    Algorithm algorithm_;
    std::size_t classSize_;
    Random random_;
    StopFlag stop_;
    QSet<QString> seen_;
};

/// The median of a sample, which is where instances are plentiful, whatever the algorithm.
std::uint64_t usualVisits(Dealer &dealer, const ExerciseKind &kind)
{
    constexpr std::size_t sampleSize = 15;
    std::vector<std::uint64_t> sample;
    while (sample.size() < sampleSize) {
        const std::optional<Candidate> drawn = dealer.next(kind.fewestVisits, kind.mostVisits);
        if (!drawn)
            return kind.mostVisits;
        sample.push_back(drawn->visits);
    }
    dealer.forget();
    std::ranges::sort(sample);
    return sample[sample.size() / 2];
}

Answers keyOf(const Job &job, const ExerciseKind &kind)
{
    const RunPtr run = record(job);
    const Setup &setup = *job.setup;
    const Answer answer = run->outcome().value_or(Outcome()).answer;
    const std::vector<Place> moves = answer.moves.value_or(std::vector<Place>());
    const Timeline &timeline = run->timeline();
    Answers key;
    QStringList visits;
    for (std::uint64_t visit = 0; kind.asks(Part::Order) && visit < timeline.visitCount(); ++visit)
        visits.append(nodeName(*run, timeline.step(timeline.stepOfVisit(visit)).node));
    key[Part::Order] = visits.join(", ");

    QStringList names = setup.lineNames(moves);
    if (const auto *cube = dynamic_cast<const CubeSetup *>(&setup)) {
        key[Part::Solution] = names.join(u' ');
        key[Part::Value] = QString::number(manhattanSum(cube->start()));
        return key;
    }
    if (setup.isGame())
        names = {setup.namesMoves() ? names.first() : setup.nameOf(moves.front())};
    else if (const std::optional<Place> start = setup.origin())
        names.prepend(setup.nameOf(*start));
    key[Part::Solution] = names.join(", ");
    if (kind.asks(Part::Value))
        key[Part::Value] = plainNumber(writtenValue(setup, answer.cost.value_or(0)));
    return key;
}

/// Four consonants that stand for these very instances, so that another worksheet's rows are recognised.
QString letteringOf(const Worksheet &worksheet)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(worksheet.algorithm.name.toUtf8());
    for (const Exercise &exercise : worksheet.exercises) {
        hash.addData((exercise.student.id + exercise.student.name).toUtf8());
        for (const Assignment &option : exercise.options)
            hash.addData(option.value.toUtf8());
    }
    const QString consonants = "BCDFGHJKLMNPQRTVWXZ";
    QString letters;
    for (const char byte : hash.result().first(4))
        letters += consonants[static_cast<unsigned char>(byte) % consonants.size()];
    return letters;
}

Result<Algorithm> algorithmOf(const WorksheetOrder &order)
{
    const QStringList &names = exerciseKindOf(*order.puzzle).algorithms;
    const QString name = order.algorithm.isEmpty() ? names.first() : order.algorithm.toLower();
    const std::vector<Algorithm> all = order.puzzle->blank()->algorithms();
    const auto found = std::ranges::find(all, name, &Algorithm::name);
    if (!names.contains(name) || found == all.end())
        return failure(fill(Text::tr("There is no worksheet for %1 in this puzzle. The choices are: %2."),
                            quoted(order.algorithm), names.join(", ")),
                       "algorithm");
    return *found;
}

} // namespace

double writtenValue(const Setup &setup, Cost cost)
{
    constexpr double centipawns = 100;
    return setup.costValue(cost) / (QLatin1String(setup.puzzle().name) == "chess" ? centipawns : 1);
}

Job Worksheet::jobOf(const Exercise &exercise) const
{
    return {exercise.setup, findAlgorithm(*exercise.setup, algorithm.name).value_or(algorithm)};
}

QString fieldOf(Part part)
{
    return QStringList{"order", "solution", "value"}[static_cast<qsizetype>(part)];
}

Result<Worksheet> makeWorksheet(const WorksheetOrder &order, const ExportWatch &watch)
{
    const Result<Algorithm> algorithm = algorithmOf(order);
    if (!algorithm)
        return failure(algorithm.error());
    const ExerciseKind &kind = exerciseKindOf(*order.puzzle);
    Worksheet worksheet{order.puzzle, *algorithm, order.seed, kind.parts, {}};
    Dealer dealer(order, *algorithm, watch.stop);
    const std::uint64_t usual = usualVisits(dealer, kind);
    for (const Student &student : order.students) {
        const std::optional<Candidate> drawn =
            dealer.next(std::max(usual, kind.fewestVisits + 1) - 1, usual + 1);
        if (watch.stop.raised())
            return failure(Text::tr("Stopped. Nothing was written."));
        if (!drawn)
            return failure(
                fill(
                    Text::tr(
                        "There are only %1 such exercises, and the class has %2 students. Split the class, or choose another algorithm."),
                    worksheet.exercises.size(), order.students.size()),
                "class");
        Exercise exercise{{}, student, drawn->options, drawn->setup, {}};
        exercise.key = keyOf(worksheet.jobOf(exercise), kind);
        worksheet.exercises.push_back(std::move(exercise));
        if (watch.onProgress)
            watch.onProgress(static_cast<double>(worksheet.exercises.size()) /
                             static_cast<double>(order.students.size()));
    }
    const QString letters = letteringOf(worksheet);
    for (std::size_t page = 0; page < worksheet.exercises.size(); ++page)
        worksheet.exercises[page].code = letters + u'-' + QString::number(page + 1);
    return worksheet;
}

} // namespace lab::exercises

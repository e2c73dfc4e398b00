#include "core/classroom/exercises/worksheet.h"

#include "core/base/text.h"
#include "core/classroom/exercises/dealer.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace lab::exercises {
namespace {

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
    const Result<ExerciseKind> kind = exerciseKindOf(*order.puzzle);
    if (!kind)
        return failure(kind.error());
    const QStringList &names = kind->algorithms;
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

Job Worksheet::jobOf(const Exercise &exercise) const
{
    return {exercise.setup, findAlgorithm(*exercise.setup, algorithm.name).value_or(algorithm)};
}

std::size_t Worksheet::differentAnswers() const
{
    QSet<QString> answers;
    for (const Exercise &exercise : exercises)
        answers.insert(exercise.key[parts.front()]);
    return toSize(answers.size());
}

QString fieldOf(Part part)
{
    return QStringList{"order", "solution", "value"}[static_cast<qsizetype>(part)];
}

Result<std::optional<std::uint64_t>> parseSeed(const QString &text)
{
    if (text.trimmed().isEmpty())
        return std::optional<std::uint64_t>();
    const Result<std::uint64_t> seed = parseWhole(text, 0, std::numeric_limits<std::uint64_t>::max());
    if (!seed)
        return failure(seed.error().message, "seed");
    return std::optional(*seed);
}

Result<Worksheet> makeWorksheet(const WorksheetOrder &order, const ExportWatch &watch)
{
    const Result<Algorithm> algorithm = algorithmOf(order);
    if (!algorithm)
        return failure(algorithm.error());
    const std::uint64_t seed = order.seed ? *order.seed : QRandomGenerator::system()->generate64();
    Worksheet worksheet{order.puzzle, *algorithm, seed, order.puzzle->worksheets().parts(), {}};
    Dealer dealer(*order.puzzle, *algorithm, seed, order.students.size(), watch.stop);
    for (const Student &student : order.students) {
        const std::optional<Exercise> drawn = dealer.deal(student);
        if (watch.stop.raised())
            return failure(Text::tr("Stopped. Nothing was written."));
        if (!drawn)
            return failure(
                fill(
                    Text::tr(
                        "There are only %1 such exercises, and the class has %2 students. Split the class, or choose another algorithm."),
                    worksheet.exercises.size(), order.students.size()),
                "class");
        worksheet.exercises.push_back(*drawn);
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

#include "app/batch.h"

#include "app/request.h"
#include "app/terminal.h"
#include "core/formats/input_guard.h"
#include "core/formats/text_file.h"

#include <QElapsedTimer>

namespace lab {
namespace {

constexpr std::size_t mostBatchProblems = 100'000;

QString stoppedAfter(std::size_t done, std::size_t total)
{
    return fill(Text::tr("Stopped after %1 of %2."), grouped(done), grouped(total));
}

/// Shows how far a long list has got, since most of its items are over before they would report.
class BatchWatch {
public:
    /// `title` has %1 for the item's number and %2 for the total.
    BatchWatch(QString title, std::size_t total) : title_(std::move(title)), total_(total) { clock_.start(); }

    void addVisits(std::uint64_t visits) { whole_.counts.visited += visits; }

    /// The supervisor of the next item.
    Supervisor next()
    {
        constexpr double secondsBetweenReports = 0.1;
        Supervisor supervisor = terminal_.supervisor(fill(title_, grouped(++begun_), grouped(total_)));
        const double seconds = static_cast<double>(clock_.elapsed()) / 1000;
        if (supervisor.onProgress && seconds - whole_.seconds >= secondsBetweenReports) {
            whole_.seconds = seconds;
            whole_.fraction = static_cast<double>(begun_) / static_cast<double>(total_);
            supervisor.onProgress(whole_);
        }
        return supervisor;
    }

private:
    TerminalWatch terminal_;
    QString title_;
    std::size_t total_;
    std::size_t begun_ = 0;
    Progress whole_;
    QElapsedTimer clock_;
};

bool namesBoard(const Invocation &invocation)
{
    return invocation.example || invocation.labFile || invocation.code ||
           std::ranges::any_of(invocation.puzzle->options(), [&](const Option &option) {
               return option.reshapes && invocation.given.contains(option.name);
           });
}

/// What the problems have in common: the options of the command line, and those that the file implies.
Result<Draft> commonDraft(Invocation invocation, const Batch::File &file)
{
    if (invocation.batch.implies && !namesBoard(invocation)) {
        const Result<Assignments> implied = invocation.batch.implies(file);
        if (!implied)
            return failure(implied.error());
        invocation.options.insert(invocation.options.end(), implied->begin(), implied->end());
    }
    Result<Draft> draft = draftOf(invocation);
    if (draft && invocation.output) {
        if (const Result<> safe = checkNotAnInput(*invocation.output, draft->setup->sourceFiles); !safe)
            return failure(safe.error());
    }
    return draft;
}

/// Takes the options, since listing them may take longer than solving the problem.
Result<SetupPtr> posed(const Setup &common, const Batch::Problem &problem, const std::vector<Option> &options)
{
    std::unique_ptr<Setup> setup = common.clone();
    for (const auto &[name, value] : problem.changes) {
        if (const Result<> written = std::ranges::find(options, name, &Option::name)->write(*setup, value);
            !written)
            return failure(written.error());
    }
    return freeze(std::move(setup));
}

Result<std::vector<Job>> batchJobs(const Invocation &invocation, const Batch::File &file)
{
    const Batch &batch = invocation.batch;
    const Result<Draft> common = commonDraft(invocation, file);
    const Result<std::vector<Batch::Problem>> problems =
        common ? batch.read(file, *common->setup) : failure(common.error());
    if (!problems)
        return failure(problems.error());
    const std::vector<Option> options = allOptions(*invocation.puzzle);
    std::vector<Job> jobs;
    BatchWatch watch(Text::tr("Reading %1 of %2"), problems->size());
    for (const Batch::Problem &problem : *problems) {
        if (watch.next().stop.raised())
            return failure(stoppedAfter(0, problems->size()));
        Result<Job> job =
            posed(*common->setup, problem, options).and_then([&](const SetupPtr &setup) -> Result<Job> {
                if (batch.isUniform && !jobs.empty())
                    return Job(setup, jobs.front().algorithm);
                return jobOf(invocation, {setup, common->algorithm});
            });
        // What is wrong with an option of the command line is no fault of the first line.
        if (!job && jobs.empty() && invocation.given.contains(job.error().option))
            return failure(job.error());
        if (!job)
            return failureAt(problem.line, job.error().message);
        jobs.emplace_back(std::move(*job)).variant = {batch.field, problem.label, problem.label};
    }
    return jobs;
}

/// After Ctrl+C, those that were finished by then.
std::vector<Comparison::Entry> solveInTurn(const std::vector<Job> &jobs)
{
    std::vector<Comparison::Entry> entries;
    BatchWatch watch(Text::tr("%1 of %2"), jobs.size());
    for (const Job &job : jobs) {
        const Supervisor supervisor = watch.next();
        Outcome outcome = execute(job, supervisor);
        if (supervisor.stop.raised())
            break;
        watch.addVisits(outcome.counts.visited);
        entries.push_back({job, std::move(outcome)});
    }
    return entries;
}

} // namespace

Result<> solveBatch(const Invocation &invocation, const QString &path, TextFormat format)
{
    const Result<QString> text = readTextFile(path, invocation.encoding);
    if (!text)
        return failure(text.error());
    const Result<std::vector<Job>> jobs = batchJobs(invocation, {path, *text, mostBatchProblems});
    if (!jobs)
        return failure(jobs.error().option.isEmpty() ? inFile(path, jobs.error()) : jobs.error());
    const std::vector<Comparison::Entry> entries = solveInTurn(*jobs);
    if (entries.size() < jobs->size())
        printError(stoppedAfter(entries.size(), jobs->size()) + u'\n');
    return deliver(invocation, batchReport(entries, format));
}

} // namespace lab

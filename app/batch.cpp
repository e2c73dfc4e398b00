#include "app/batch.h"

#include "app/request.h"
#include "app/terminal.h"
#include "core/formats/column.h"
#include "core/formats/text_file.h"

#include <QElapsedTimer>

namespace lab {
namespace {

constexpr std::size_t mostBatchLines = 100'000;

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

Result<std::vector<Job>> batchJobs(Invocation invocation, const QString &option, const QString &text)
{
    std::vector<Job> jobs;
    if (std::ranges::count(invocation.options, option, &Assignment::option) > 0)
        return failure(Text::tr("Give one value or a file of them, not both."), option);
    invocation.options.push_back({option, {}});
    const Result<Job> base = jobOf(invocation);
    if (!base)
        return failure(base.error());
    // Found once, since listing the options takes longer than solving a cube.
    const std::vector<Option> options = base->setup->puzzle().options();
    const Option &varied = *std::ranges::find(options, option, &Option::name);
    const auto setupWith = [&](const QString &value) {
        std::unique_ptr<Setup> draft = base->setup->clone();
        return varied.write(*draft, value).and_then([&] { return freeze(std::move(draft)); });
    };
    const Result<std::vector<ListedValue>> values = readColumn(
        text, option, mostBatchLines, [&](const QString &value) { return setupWith(value).has_value(); });
    if (!values)
        return failure(values.error());
    BatchWatch watch(Text::tr("Reading %1 of %2"), values->size());
    for (const auto &[line, value] : *values) {
        if (watch.next().stop.raised())
            return failure(stoppedAfter(0, values->size()));
        const Result<SetupPtr> setup = setupWith(value);
        if (!setup)
            return failureAt(line, setup.error().message);
        jobs.emplace_back(*setup, base->algorithm).variant = {option, value, value};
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

Result<> solveBatch(const Invocation &invocation, const Assignment &file, TextFormat format)
{
    const Result<QString> text = readTextFile(file.value, invocation.encoding);
    if (!text)
        return failure(text.error());
    const Result<std::vector<Job>> jobs = batchJobs(invocation, file.option, *text);
    if (!jobs)
        return failure(jobs.error().option.isEmpty() ? inFile(file.value, jobs.error()) : jobs.error());
    const std::vector<Comparison::Entry> entries = solveInTurn(*jobs);
    if (entries.size() < jobs->size())
        printError(stoppedAfter(entries.size(), jobs->size()) + u'\n');
    return deliver(invocation, batchReport(entries, format));
}

} // namespace lab

#include "app/batch.h"

#include "app/request.h"
#include "app/terminal.h"
#include "core/formats/column.h"
#include "core/formats/text_file.h"

namespace lab {
namespace {

constexpr std::size_t mostBatchLines = 100'000;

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
    for (const auto &[line, value] : *values) {
        const Result<SetupPtr> setup = setupWith(value);
        if (!setup)
            return failureAt(line, setup.error().message);
        jobs.emplace_back(*setup, base->algorithm).variant = {option, value, value};
    }
    return jobs;
}

} // namespace

Result<> solveBatch(const Invocation &invocation, const Assignment &file, TextFormat format)
{
    const Result<QString> text = readTextFile(file.value);
    if (!text)
        return failure(text.error());
    const Result<std::vector<Job>> jobs = batchJobs(invocation, file.option, *text);
    if (!jobs)
        return failure(jobs.error().option.isEmpty() ? inFile(file.value, jobs.error()) : jobs.error());
    std::vector<Comparison::Entry> entries;
    {
        TerminalWatch watch;
        for (const Job &job : *jobs)
            entries.push_back({job, execute(job, watch.supervisor(job.title()))});
    }
    return deliver(invocation, batchReport(entries, format));
}

} // namespace lab

#include "app/batch.h"

#include "app/request.h"
#include "app/terminal.h"
#include "core/formats/text_file.h"

namespace lab {
namespace {

constexpr std::size_t mostBatchLines = 100'000;

/// A spreadsheet saves one column with a heading, and perhaps with quotes and empty cells after it.
QString bareValue(QString line, const QString &option)
{
    line = line.trimmed();
    while (line.endsWith(u',') || line.endsWith(u';'))
        line.chop(1);
    if (line.size() > 1 && line.startsWith(u'"') && line.endsWith(u'"'))
        line = line.mid(1, line.size() - 2);
    const bool skipped = line.startsWith(u'#') || line.startsWith("//") || line.startsWith("```") ||
                         line.startsWith(option, Qt::CaseInsensitive);
    return skipped ? QString() : line;
}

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
    int number = 0;
    for (const QString &line : text.split(u'\n')) {
        ++number;
        const Assignment value{option, bareValue(line, option)};
        if (value.value.isEmpty())
            continue;
        std::unique_ptr<Setup> draft = base->setup->clone();
        const Result<SetupPtr> setup =
            varied.write(*draft, value.value).and_then([&] { return freeze(std::move(draft)); });
        if (!setup)
            return failureAt(number, setup.error().message);
        if (jobs.size() == mostBatchLines)
            return failureAt(number,
                             fill(Text::tr("There are too many rows: the limit is %1."), mostBatchLines));
        jobs.emplace_back(*setup, base->algorithm).variant = {value.option, value.value, value.value};
    }
    if (jobs.empty())
        return failure(Text::tr("The file is empty."));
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

#include "app/commands.h"
#include "app/request.h"
#include "core/classroom/exercises/trace_check.h"
#include "core/formats/text_file.h"

namespace lab {
namespace {

Result<QString> writtenTraceOf(const Invocation &invocation)
{
    if (invocation.trace && !invocation.traceFile)
        return *invocation.trace;
    if (invocation.traceFile && !invocation.trace)
        return readTextFile(*invocation.traceFile, invocation.encoding);
    return failure(Text::tr("Give the order of visits with either --trace or --trace-file."));
}

QString checkReport(const Job &job, const exercises::TraceCheck &check)
{
    QStringList lines{job.setup->statement() + " · " + job.algorithm.title, check.headline()};
    lines += check.details();
    if (check.verdict != exercises::TraceCheck::Verdict::Same)
        lines.append(fill(Text::tr("The two part at step %1 of the lab's run."), check.step));
    return lines.join(u'\n');
}

} // namespace

Result<> runCheck(const Invocation &invocation)
{
    const Result<TextFormat> format = formatOf(invocation);
    if (!format || *format == TextFormat::Csv)
        return failure(format ? Error{Text::tr("A check is written as text or as JSON."), "format"}
                              : format.error());
    return jobOf(invocation).and_then([&](const Job &job) {
        return writtenTraceOf(invocation)
            .and_then([&](const QString &text) { return exercises::checkTrace(job, text); })
            .and_then([&](const exercises::TraceCheck &check) {
                return deliver(invocation,
                               (*format == TextFormat::Json ? check.json() : checkReport(job, check)) +
                                   u'\n');
            });
    });
}

} // namespace lab
